/** Some browsers read the file only after asking where to put it. */
const HELD_MS = 60_000;

/** Has the browser download a file that the page holds. */
export function saveFile(file: Blob, name: string): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(file);
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), HELD_MS);
}
