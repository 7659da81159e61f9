/** The frame around every page, and the table of pages. */

import type { FunctionComponent, VNode } from "preact";
import { useEffect, useErrorBoundary, useRef } from "preact/hooks";

import icon from "./icon.svg";
import { CrosswordsPage } from "./pages/crosswords/CrosswordsPage";
import { KindsPage } from "./pages/kinds/KindsPage";
import { TeachersPage } from "./pages/teachers/TeachersPage";
import { Messages } from "./ui/Messages";
import { link, usePath } from "./ui/route";

interface Page {
  /** The first part of its address. It is given the other parts as `path`. */
  name: string;
  label: string;
  View: FunctionComponent<{ path: string[] }>;
}

/** The first is the home page. */
const PAGES: [Page, ...Page[]] = [
  { name: "crosswords", label: "Crosswords", View: CrosswordsPage },
  { name: "teachers", label: "For teachers", View: TeachersPage },
  { name: "puzzles", label: "More puzzles", View: KindsPage },
];

export function App(): VNode {
  const [name, ...path] = usePath();
  const page = PAGES.find((it) => it.name === name) ?? PAGES[0];
  const main = useRef<HTMLElement>(null);
  useEffect(() => {
    document.title = `${page.label} · Crossgrain`;
  }, [page]);
  useEffect(() => {
    // A file that is dropped in the wrong place would otherwise replace the page.
    const refuse = (event: DragEvent): void => {
      if (event.dataTransfer?.types.includes("Files")) event.preventDefault();
    };
    addEventListener("dragover", refuse);
    addEventListener("drop", refuse);
  }, []);

  return (
    <>
      <button type="button" class="skip" onClick={() => main.current?.focus()}>
        Skip to the page
      </button>
      <header class="masthead">
        <a class="brand" href={link()} aria-label="Crossgrain">
          <img src={icon} alt="" width="28" height="28" />
          <span>Crossgrain</span>
        </a>
        <nav aria-label="Pages">
          {PAGES.map((it) => (
            <a key={it.name} href={link(it.name)} aria-current={it === page ? "page" : undefined}>
              {it.label}
            </a>
          ))}
        </nav>
      </header>
      <main ref={main} tabIndex={-1}>
        <Guarded key={page.name} page={page} path={path} />
      </main>
      <footer class="colophon">
        Everything happens on this device: nothing that you type is sent anywhere.{" "}
        <a href="notices.txt">Licences</a>
      </footer>
    </>
  );
}

/** A fault in one page leaves the others within reach. */
function Guarded({ page: { View }, path }: { page: Page; path: string[] }): VNode {
  const [fault, forget] = useErrorBoundary() as [unknown, () => void];
  useEffect(() => forget, [path.join()]);
  if (fault instanceof Error) return <Messages error={`This page has failed: ${fault.message}`} />;
  return <View path={path} />;
}
