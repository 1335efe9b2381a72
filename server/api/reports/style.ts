import { DEFAULT_OPACITY, gradient } from '../../../common/attention/paint';

const PAGE = `
:root {
  color-scheme: light dark;
  --text: light-dark(#1b1d24, #e8eaf0); --muted: light-dark(#5b6170, #9aa1b2); --line: light-dark(#dfe2e8, #313543);
  --ground: light-dark(#f6f7f9, #101218); --card: light-dark(#fff, #191c25); --accent: light-dark(#6a1bb0, #c79bff);
  --good: light-dark(#17753a, #56d27a); --bad: light-dark(#c21f2f, #ff8580); --warn: light-dark(#9a5700, #f0b350);
  print-color-adjust: exact; -webkit-print-color-adjust: exact;
}
* { box-sizing: border-box; }
body { max-width: 74rem; margin: 0 auto; padding: clamp(1.5rem, 5vw, 3.5rem) clamp(0.9rem, 3vw, 2rem); font: 15px/1.5 system-ui, sans-serif; color: var(--text); background: var(--ground); overflow-wrap: break-word; }
h1 { font-size: clamp(1.6rem, 5vw, 2.2rem); line-height: 1.15; letter-spacing: -0.02em; margin: 0.2rem 0 0.5rem; }
h2 { font-size: 1.3rem; letter-spacing: -0.01em; margin: 3rem 0 1rem; }
h3 { font-size: 1.1rem; line-height: 1.3; margin: 0; }
h1, h2, h3, h4, figcaption, code, .name { overflow-wrap: anywhere; }
p { margin: 0.5rem 0; }
a { color: inherit; text-decoration-color: color-mix(in srgb, currentColor 35%, transparent); text-underline-offset: 0.2em; }
a:hover { color: var(--accent); }
code { font: 0.86em ui-monospace, monospace; }
table { border-collapse: collapse; width: 100%; margin: 0.75rem 0; font-variant-numeric: tabular-nums; }
body > table { display: block; overflow-x: auto; }
th, td { padding: 0.45rem 1rem 0.45rem 0; border-bottom: 1px solid var(--line); text-align: left; vertical-align: baseline; }
th { font-weight: 600; }
tr > :last-child { padding-right: 0; }
figure { margin: 0; min-width: 0; }
figcaption, small { font-size: 0.82rem; color: var(--muted); }
figcaption { margin-top: 0.4rem; }
img { display: block; max-width: 100%; height: auto; border-radius: 6px; outline: 1px solid var(--line); }
.brand { margin: 0; font-size: 0.78rem; font-weight: 700; letter-spacing: 0.09em; text-transform: uppercase; color: var(--accent); }
.lead { font-size: 1.1rem; }
.muted { color: var(--muted); } .good { color: var(--good); } .bad { color: var(--bad); } .warn { color: var(--warn); }
`;

const PARTS = `
.card { margin: 1rem 0; padding: clamp(0.9rem, 2.5vw, 1.5rem); border: 1px solid var(--line); border-radius: 12px; background: var(--card); }
.card thead th { font-size: 0.78rem; font-weight: 500; color: var(--muted); white-space: nowrap; }
.card tbody tr:last-child > * { border: 0; }
.tiles { display: grid; grid-auto-flow: column; grid-auto-columns: 1fr; gap: clamp(0.4rem, 1.5vw, 1rem); margin: 1.5rem 0 1rem; }
.tiles .card { margin: 0; padding: clamp(0.5rem, 1.6vw, 1rem) clamp(0.6rem, 2vw, 1.25rem); }
.tiles strong { display: block; font-size: clamp(1.5rem, 5vw, 2rem); line-height: 1.15; }
.badge { display: inline-block; padding: 0.05rem 0.55rem; border-radius: 1rem; font-size: 0.78rem; font-weight: 600; white-space: nowrap; background: color-mix(in srgb, currentColor 12%, transparent); }
.note { padding-left: 0.7rem; border-left: 3px solid var(--line); font-size: 0.88rem; color: var(--muted); overflow-wrap: anywhere; }
.note.bad { border-color: currentColor; color: var(--bad); }
.number { text-align: right; white-space: nowrap; }
.seen { white-space: nowrap; }
.seen i { display: inline-block; width: 70px; height: 10px; margin-right: 0.5rem; background: linear-gradient(to right, var(--accent) var(--seen), var(--line) 0); mask: repeating-linear-gradient(to right, #000 0 5px, #0000 0 7px); }
.pictures { display: grid; grid-auto-flow: column; grid-auto-columns: 1fr; gap: 1rem; margin: 0.5rem 0 1.5rem; }
.beside { display: grid; grid-template-columns: minmax(0, 7fr) minmax(0, 5fr); gap: 0.75rem 1.75rem; align-items: start; margin-top: 0.75rem; }
.beside table { margin: 0; font-size: 0.9rem; }
`;

const PICTURES = `
.shot { position: relative; max-width: min(100%, var(--tallest, 34rem) * var(--shape)); margin: 0 auto; overflow: hidden; border-radius: 6px; outline: 1px solid var(--line); }
.shot.long { max-width: min(100%, var(--width)); }
.shot img { width: 100%; border-radius: 0; outline: 0; }
.shot .heat, .shot svg { position: absolute; inset: 0; width: 100%; height: 100%; }
.heat { opacity: ${DEFAULT_OPACITY}; }
.shot polyline { fill: none; stroke-linejoin: round; vector-effect: non-scaling-stroke; }
.pin { display: inline-block; width: 1.3rem; height: 1.3rem; border-radius: 50%; font: 700 0.72rem/1.3rem system-ui, sans-serif; text-align: center; color: #fff; background: #16161c; box-shadow: 0 0 0 1.5px #fff; }
.shot .pin { position: absolute; translate: -50% -50%; }
.mark { position: absolute; border-radius: 3px; outline: 2px solid var(--colour); outline-offset: 2px; box-shadow: 0 0 0 5px #fff; --colour: #17753a; }
.mark.fault { --colour: #d81b34; }
.mark span { position: absolute; top: calc(100% + 4px); left: -4px; max-width: 12rem; padding: 0 0.4em; overflow: hidden; border-radius: 3px; font-size: 0.72rem; font-weight: 600; white-space: nowrap; text-overflow: ellipsis; color: #fff; background: var(--colour); }
.mark.right span { left: auto; right: -4px; }
.mark.low span { top: auto; bottom: calc(100% + 4px); }
.legend { display: flex; flex-wrap: wrap; justify-content: center; align-items: center; gap: 0.2rem 1.1rem; }
.legend i { display: inline-block; width: 4.5rem; height: 0.55rem; margin: 0 0.35rem; border-radius: 1rem; outline: 1px solid var(--line); background: ${gradient('overlay')}, #fff; }
.legend .pin { scale: 0.8; }
`;

const MEDIA = `
@media screen and (max-width: 46rem) {
  .beside { grid-template-columns: minmax(0, 1fr); }
  .pictures { grid-auto-flow: row; }
  th, td { padding-right: 0.6rem; vertical-align: middle; }
  .seen i { display: block; margin: 0.3rem 0 0.1rem; }
  .wide-only { display: none; }
}
@page { margin: 14mm; }
@media print {
  :root { color-scheme: light; font-size: 12px; --ground: #fff; --tallest: 26rem; }
  body { max-width: none; padding: 0; font-size: 1rem; }
  a { text-decoration: none; }
  h2, h3, h4, .card > header { break-after: avoid; }
  tr, .tiles, .beside:not(:has(.long)), .card > header { break-inside: avoid; }
  .card { box-decoration-break: clone; }
  .beside { grid-template-columns: minmax(0, 1fr) minmax(0, 1fr); }
  th, td { padding: 0.3rem 0.6rem 0.3rem 0; }
  .screen-only { display: none; }
}
`;

/** What all reports share: light and dark, for a desk, a phone and paper. */
export const STYLE = PAGE + PARTS + PICTURES + MEDIA;
