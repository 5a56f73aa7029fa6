"""The checker. It shares no reasoning with the techniques, so a fault in one cannot hide in the other."""
