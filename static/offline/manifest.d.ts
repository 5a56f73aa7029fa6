// The build puts this at the top of sw.js: the build's name, and the SHA-256 of each of its files.
declare const BUILD: { id: string; files: Record<string, string> };
