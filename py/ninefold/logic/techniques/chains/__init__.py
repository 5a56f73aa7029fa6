"""Chains of inference, from the alternating kind to those nested as deep as a puzzle needs.

All work on `clauses`, a position packed into ints. A puzzle's sums and clues join it as `premises`, which
`extremes` adds to, and `watches` and `clue_watches` work out. Alternating chains meet clues as `clue_links`.

| Chains | The rungs | The search | What it leaves |
|---|---|---|---|
| Alternating | `alternating_steps` | `alternating` | Strong links |
| Forcing and dynamic | `forcing` | `supposition`, then `trimming` | An `Argument` |
| Nested | `nested` | `nesting`, along `trails` | A `Refutation`, and from that an `Argument` |

`promise` says which candidates to try first. `forcing_steps` makes a step of an `Argument`, in the words of
`links`, `cases`, `effects` and `phrases`, and rated by its `length`.
"""
