// The build puts this at the top of sw.js: the build's name, the SHA-256 of each of its files,
// and which of those wait until they are wanted.
declare const BUILD: { id: string; files: Record<string, string>; extras: string[] };
