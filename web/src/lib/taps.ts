/**
 * Keeps a tap from landing on something that she has had no time to see. It covers every control
 * on the page, and leaves the keyboard alone. Two attributes tell it more:
 *
 * - `data-repeats`: this control is meant to be tapped again and again, as Roll is.
 * - `data-about`: what the control acts on, where that can change while its words do not.
 */
import { toast } from './toast.svelte';

const CONTROLS = 'a[href], button, label, summary, [type=checkbox], [type=radio]';

/** Nobody reads a control and taps it sooner than this. */
const READING_MS = 400;
/** A slow thumb's double tap. */
const DOUBLE_MS = 700;
/** How far a thumb wanders between taps meant for one place. */
const WANDER_PX = 24;
/** Someone who keeps tapping has stopped once she misses a beat, within these bounds. */
const SHORTEST_REST_MS = 1200;
const LONGEST_REST_MS = 3000;

interface Tap {
  at: number;
  x: number;
  y: number;
  /** Where the control that she meant was. */
  box?: DOMRect;
  /** While she keeps tapping a control that repeats: how long a rest ends that. */
  rest: number;
  ignored: boolean;
}

const shown = new WeakMap<Element, { meaning: string; since: number }>();
let last: Tap | undefined;
/** The box that a label is about to pass its tap on to. */
let passedTo: Element | null = null;

const repeats = (control: Element): boolean => control.hasAttribute('data-repeats');

function note(control: Element): void {
  const words = control.getAttribute('aria-label') ?? control.textContent;
  const meaning = `${repeats(control) ? '' : words} ${control.getAttribute('data-about')}`;
  if (shown.get(control)?.meaning === meaning) return;
  shown.set(control, { meaning, since: performance.now() });
}

function noteChanges(changes: MutationRecord[]): void {
  for (const { target, addedNodes } of changes) {
    const around = (target instanceof Element ? target : target.parentElement)?.closest(CONTROLS);
    if (around) note(around);
    for (const node of addedNodes) {
      if (!(node instanceof Element)) continue;
      if (node.matches(`${CONTROLS}, [role=presentation]`)) note(node);
      node.querySelectorAll(CONTROLS).forEach(note);
    }
  }
}

function samePlace({ x, y, box }: Tap, { clientX, clientY }: MouseEvent): boolean {
  if (Math.hypot(clientX - x, clientY - y) < WANDER_PX) return true;
  if (!box) return false;
  return clientX > box.left && clientX < box.right && clientY > box.top && clientY < box.bottom;
}

function judge(event: MouseEvent): void {
  const { target, timeStamp: at, clientX: x, clientY: y } = event;
  const passedOn = target === passedTo;
  passedTo = null;
  // A key press has no `detail`.
  if (!event.detail || passedOn || !(target instanceof Element)) return;
  // The backdrop of a dialog counts too, since a tap on it closes the dialog.
  const control = target.matches('[role=presentation]') ? target : target.closest(CONTROLS);
  const before = last && samePlace(last, event) ? last : undefined;
  const gap = before ? at - before.at : Infinity;
  const drumming = gap < (before?.rest ?? 0);

  const unread = control && at - (shown.get(control)?.since ?? -Infinity) < READING_MS;
  const ignored = Boolean(
    control && (unread || (!repeats(control) && (drumming || gap < DOUBLE_MS))),
  );
  const beat = control && repeats(control) ? gap < LONGEST_REST_MS : drumming;
  const rest = beat ? Math.min(Math.max(2 * gap, SHORTEST_REST_MS), LONGEST_REST_MS) : 0;
  const box = control && !ignored ? control.getBoundingClientRect() : before?.box;
  // A backdrop's box is the whole screen.
  last = { at, x, y, box: control?.matches(CONTROLS) === false ? undefined : box, rest, ignored };
  if (!ignored) {
    if (control instanceof HTMLLabelElement) passedTo = control.control;
    return;
  }

  event.preventDefault();
  event.stopImmediatePropagation();
  // A plain double tap did what she wanted, so there is nothing to say.
  if (gap >= DOUBLE_MS || before?.ignored) toast('That was quick! Take a look, then tap once.');
}

export function guardTaps(): void {
  new MutationObserver(noteChanges).observe(document.body, {
    subtree: true,
    childList: true,
    characterData: true,
    attributeFilter: ['aria-label', 'data-about', 'data-repeats'],
  });
  addEventListener('click', judge, true);
  // After she scrolls, what is under her thumb is her own choice.
  for (const scrolled of ['pointercancel', 'wheel']) {
    addEventListener(scrolled, () => (last = undefined), { capture: true, passive: true });
  }
}
