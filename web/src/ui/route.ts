/** Addresses such as `#/puzzles/sudoku`, which need nothing of the host and work in any folder. */

import { useEffect, useState } from "preact/hooks";

export function link(...path: string[]): string {
  return `#/${path.join("/")}`;
}

/** The parts of the present address. */
export function usePath(): string[] {
  const [hash, setHash] = useState(location.hash);
  useEffect(() => {
    const update = (): void => setHash(location.hash);
    update();
    addEventListener("hashchange", update);
    return () => removeEventListener("hashchange", update);
  }, []);
  return hash.split("/").slice(1);
}
