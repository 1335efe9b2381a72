import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';

export function createDice(seed: number) {
  const generator = xoroshiro128plus(seed);
  // Small seeds give alike first numbers.
  generator.jump();
  const int = (low: number, high: number) => uniformInt(generator, low, high);
  const pick = <T>(items: readonly T[]) => items[int(0, items.length - 1)];
  const some = <T>(items: readonly T[], count: number) => {
    const left = [...items];
    return Array.from({ length: count }, () => left.splice(int(0, left.length - 1), 1)[0]);
  };
  return { int, pick, some, chance: (odds: number) => int(0, 999) < odds * 1000 };
}

export type Dice = ReturnType<typeof createDice>;

/** How the button `#target` looks. Each pair changes one of the two. */
export interface Emphasis {
  fill: 'faint' | 'outline' | 'solid';
  scale: number;
}

export function targetStyle({ fill, scale }: Emphasis): string {
  const paint = {
    faint: 'background: var(--line); color: var(--muted); border-color: transparent',
    outline: 'background: none; color: var(--muted); border-color: var(--line)',
    solid: 'background: var(--accent); color: var(--on-accent); border-color: transparent',
  };
  return `#target { ${paint[fill]}; font-size: ${14 * scale}px }`;
}

export function styleSheet(dice: Dice, dark: boolean): string {
  const hue = dice.pick([25, 50, 150, 175, 230, 255, 275, 300, 350]);
  const tint = dice.pick([0, 0.006, 0.016]);
  const grey = (light: number, inDark: number) => `oklch(${dark ? inDark : light} ${tint} ${hue})`;
  const sans = `${dice.pick(['Inter', 'Inter', 'Arial'])}, sans-serif`;
  return `
    :root {
      --hue: ${hue}; --radius: ${dice.pick([4, 8, 12, 18])}px;
      --paper: ${grey(dice.pick([1, 0.98, 0.965]), dice.pick([0.13, 0.17, 0.21]))}; --card: ${grey(1, 0.245)};
      --line: ${grey(0.92, 0.31)}; --muted: ${grey(0.54, 0.68)}; --ink: ${grey(0.2, 0.96)};
      --accent: oklch(${dark ? 0.76 : 0.53} 0.19 ${hue}); --on-accent: ${dark ? '#101014' : '#fff'};
    }
    * { box-sizing: border-box; margin: 0; min-width: 0 }
    body { min-height: 100vh; display: flex; flex-direction: column; background: var(--paper); color: var(--ink); font: 15px/1.5 ${sans} }
    h1, h2 { font-family: ${dice.chance(0.2) ? 'Georgia, serif' : sans}; line-height: 1.12; letter-spacing: -0.025em }
    h1 { font-size: ${dice.int(40, 62)}px } h2 { font-size: ${dice.int(24, 32)}px } h3 { font-size: 15px; font-weight: 600 }
    p, small, nav { color: var(--muted) } svg { display: block; flex: none }
    button { padding: 0.65em 1.25em; border: 1px solid var(--line); border-radius: var(--radius); background: none; color: var(--ink);
      font: 600 14px/1.3 ${sans}; white-space: nowrap; flex: none }
    input { width: 100%; padding: 10px 12px; border: 1px solid var(--line); border-radius: var(--radius); background: var(--paper); color: var(--muted); font: inherit }
    header { padding: 18px ${dice.int(28, 72)}px; ${dice.chance(0.5) ? 'border-bottom: 1px solid var(--line)' : ''} }
    main { flex: 1; width: 100%; max-width: ${dice.int(1000, 1200)}px; margin: 0 auto; padding: 32px }
    aside { width: ${dice.int(190, 250)}px; padding: 24px; border-right: 1px solid var(--line); background: var(--card) }
    .row { display: flex; align-items: center; gap: 14px } .spread { justify-content: space-between } .wrap { flex-wrap: wrap }
    .stack { display: flex; flex-direction: column; gap: 16px } .start { align-items: flex-start } .middle { justify-content: center }
    .centre { align-items: center; text-align: center } .shell { display: flex; flex: 1 } nav.row { gap: 28px }
    .grid { display: grid; grid-template-columns: repeat(var(--columns), 1fr); gap: 20px; width: 100% }
    .card { padding: 20px; border: 1px solid var(--line); border-radius: var(--radius); background: var(--card) }
    .art { width: 100%; border-radius: var(--radius) } .lead { max-width: 520px; font-size: 18px }
    .line { padding: 12px 0; border-top: 1px solid var(--line) }
    @media (max-width: 600px) {
      h1 { font-size: 34px } h2 { font-size: 23px } header, main { padding: 18px } .wide { display: none !important }
      .grid { grid-template-columns: repeat(var(--narrow, 1), 1fr); gap: 14px } .card { padding: 16px }
    }`;
}
