/** Has the browser save a file. What a file system would refuse is left out of its name. */
export function download(file: Blob, name: string, extension: string): void {
  const words = name.toLowerCase().match(/[\p{L}\p{M}\p{N}]+/gu) ?? ["puzzle"];
  saveAs(file, `${words.join("-")}.${extension}`);
}

/** For a name that is already a file's. */
export function saveAs(file: Blob, name: string): void {
  const anchor = document.createElement("a");
  anchor.download = name;
  anchor.href = URL.createObjectURL(file);
  anchor.click();
  // Some browsers read it only after asking the user.
  setTimeout(() => URL.revokeObjectURL(anchor.href), 60_000);
}
