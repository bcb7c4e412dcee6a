import { stored } from '../../lib/storage';

/** The custom properties that a set of dice or a felt changes. None changes how the dice fall. */
type Colors = Record<string, string>;

const dice = (light: string, dark: string, pips = '#2d1832'): Colors => ({
  '--dice': `linear-gradient(150deg,${light} 30%,${dark})`,
  '--pips': pips,
});
const felt = (cloth: string, light: string, edge: string): Colors => ({
  '--felt': cloth,
  '--felt-light': light,
  '--felt-edge': edge,
});

export const LOOKS = {
  'Ivory dice': dice('#fff', '#eee5d5'),
  'Rose dice': dice('#ffe0ec', '#f7a8c6'),
  'Ruby dice': dice('#e0314f', '#a3102d', '#fff'),
  'Sky dice': dice('#dcf3ff', '#8fd3f4'),
  'Sapphire dice': dice('#3d6fe0', '#1f3f9c', '#fff'),
  'Mint dice': dice('#dcfbef', '#8be0c4'),
  'Onyx dice': dice('#4a4450', '#17141a', '#fff'),
  'Amethyst dice': dice('#9257e0', '#5f2bab', '#fff'),
  'Green felt': felt('#14584f', '#1c7468', '#0c3b35'),
  'Midnight felt': felt('#1b3566', '#274b8c', '#102144'),
  'Plum felt': felt('#4d2463', '#683585', '#321542'),
  'Wine felt': felt('#6b1830', '#8c2442', '#450d1d'),
  'Slate felt': felt('#333d47', '#485664', '#1f262d'),
  'Cocoa felt': felt('#553520', '#724a2e', '#372012'),
};

export type Look = keyof typeof LOOKS;

/** Hers from the start. */
export const PLAIN: Look[] = ['Ivory dice', 'Green felt'];

export const isDice = (look: Look): boolean => '--dice' in LOOKS[look];

/** Her dice and her felt. */
export const chosenLooks = stored('looks', (found): Look[] => {
  const known = (Object.keys(LOOKS) as Look[]).filter((it) => [found].flat().includes(it));
  return PLAIN.map((plain) => known.find((look) => isDice(look) === isDice(plain)) ?? plain);
});

export function wearLooks(): void {
  const colors = chosenLooks.read().flatMap((look) => Object.entries(LOOKS[look]));
  for (const [name, color] of colors) document.documentElement.style.setProperty(name, color);
}

export function chooseLook(look: Look): void {
  chosenLooks.write(chosenLooks.read().map((old) => (isDice(old) === isDice(look) ? look : old)));
  wearLooks();
}
