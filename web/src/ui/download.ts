/** Safari reads the file only once the player has agreed to the download. */
const KEPT_MS = 60_000;

/** Hand a file to the browser's downloads. */
export function download(file: Blob, name: string): void {
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEPT_MS);
}
