import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";

import { type Drawing, type Printing, render } from "../library";
import { Messages } from "./Messages";
import { useIsLasting, useLive } from "./work";

/**
 * A drawing as it will be printed. While its successor is on the way, the last one stays as a faint
 * shape, so that the page does not jump. With neither, the children are shown.
 */
export function Sheet(props: {
  drawing?: Drawing;
  /** It must be the same object for as long as it says the same. */
  printing: Printing;
  description: string;
  /** What is being done, while there is no drawing yet. */
  activity?: string;
  children?: ComponentChildren;
}): VNode {
  const { drawing, printing, activity } = props;
  const picture = useLive(
    (signal) => drawing && render("svg", [drawing], printing, signal),
    [drawing, printing],
  );
  const isBusy = drawing ? picture.isBusy : activity !== undefined;
  const isSlow = useIsLasting(isBusy, 300);

  const [url, setUrl] = useState<string>();
  const file = picture.value?.file;
  useLayoutEffect(() => {
    if (file) setUrl(URL.createObjectURL(file));
    else if (!isBusy) setUrl(undefined);
  }, [file, isBusy]);
  useLayoutEffect(() => (url ? () => URL.revokeObjectURL(url) : undefined), [url]);

  return (
    <>
      <Messages error={picture.error} warnings={picture.value?.warnings} />
      <div class="sheet" aria-busy={isBusy}>
        {url && <img src={url} alt={isBusy ? "" : props.description} />}
        {!isBusy && !drawing && <div class="blank">{props.children}</div>}
        {isSlow && <p class="activity">{activity ?? "Drawing…"}</p>}
      </div>
    </>
  );
}
