import type { Edit } from './protocol';

function edited(part: unknown, edit: Edit, depth = 0): unknown {
  const key = edit[0][depth];
  if (key !== undefined) {
    const fields = part as Record<string, unknown>;
    return { ...fields, [key]: edited(fields[key], edit, depth + 1) };
  }
  if (edit.length === 2) return edit[1];
  const [[, at, gone, items], list] = [edit, part as unknown[]];
  return [...list.slice(0, at), ...items, ...list.slice(at + gone)];
}

/** A copy that shares whatever has not changed. */
export const patched = <T>(view: T, patch: Edit[] = []): T =>
  patch.reduce((part, edit) => edited(part, edit) as T, view);
