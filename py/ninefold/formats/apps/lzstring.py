"""The Base64 form of lz-string, the LZW compression in f-puzzles and SudokuPad links.

The Python packages for it cannot stop at a size limit, so a small link could fill the memory.
Code 0 brings in an 8-bit character, code 1 a 16-bit one, and code 2 ends the stream.
"""

from ninefold.formats.caps import check_unpacked

_ALPHABET = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/"
_BITS = {ord(letter): f"{value:06b}" for value, letter in enumerate(_ALPHABET)}
_END = 2


def compress(text: str) -> str:
    """Pack ASCII text."""
    codes: dict[str, int] = {}
    bits: list[str] = []

    def put(value: int, width: int) -> None:
        bits.append(f"{value:0{width}b}"[::-1])

    start, previous = 0, ""
    while start < len(text):
        width, letter = (len(codes) + _END + 1).bit_length(), text[start]
        fresh = letter not in codes
        if fresh:
            codes[letter] = len(codes) + _END + 1
        if previous:
            codes[previous + letter] = len(codes) + _END + 1
        end = start + 1
        while end < len(text) and text[start : end + 1] in codes:
            end += 1
        start, previous = end, text[start:end]
        if fresh:
            put(0, width)
            put(ord(letter), 8)
        else:
            put(codes[previous], width)
    put(_END, (len(codes) + _END + 1).bit_length())
    stream = "".join(bits)
    stream += "0" * (6 - len(stream) % 6)
    packed = "".join(_ALPHABET[int(stream[index : index + 6], 2)] for index in range(0, len(stream), 6))
    return packed + "=" * (-len(packed) % 4)


def decompress(packed: str) -> str | None:
    """The text, or None when the stream is cut or damaged."""
    bits = packed.rstrip("=").translate(_BITS)
    place = 0

    def take(width: int) -> int:
        nonlocal place
        place += width
        return int(bits[place - width : place][::-1] or "0", 2)

    phrases = ["", "", ""]
    parts: list[str] = []
    length = 0
    while place < len(bits):
        code = take(len(phrases).bit_length())
        if code == _END:
            # The stream counts in UTF-16 units, so pairs of them are joined here.
            return "".join(parts).encode("utf-16-le", "surrogatepass").decode("utf-16-le", "replace")
        fresh = chr(take(16 if code else 8)) if code < _END else ""
        if not fresh and (code > len(phrases) or not parts):
            return None
        phrase = fresh or (phrases[code] if code < len(phrases) else parts[-1] + parts[-1][0])
        if fresh:
            phrases.append(fresh)
        if parts:
            phrases.append(parts[-1] + phrase[0])
        parts.append(phrase)
        length += len(phrase)
        check_unpacked(length)
    return None
