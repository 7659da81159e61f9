/** The pools of workers, and asking one a question that has a single answer. */

import { modules } from "./assets";
import type { Inputs } from "./inputs";
import { Pool } from "./pool";
import type { Answer } from "./protocol";

// Workers are started only as they are needed. There may be more than cores, so that a quick call
// need not wait for a long search.
export const core = new Pool(modules.core, 4);
export const renderers = { svg: new Pool(modules.svg, 1), pdf: new Pool(modules.pdf, 1) };

export async function ask(
  pool: Pool,
  call: object,
  inputs: Inputs,
  signal?: AbortSignal,
): Promise<Answer> {
  const answer = await pool.call(call, inputs.files, { signal });
  if (!answer) throw new Error("only a call that can be stopped may have no answer");
  return answer;
}
