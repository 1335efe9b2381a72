/** Control characters, and those that reverse the text around them. */
const CONTROLS = /[\p{Cc}\u202a-\u202e\u2066-\u2069]/gu;

const escaped = (character: string) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;

/** A user's text for one line of a terminal. The escapes are JSON's, so JSON keeps its meaning. */
export function printable(text: string): string {
  return text.replace(CONTROLS, escaped);
}

/** The same for text that has lines of our own. */
export function printableLines(text: string): string {
  return text.split('\n').map(printable).join('\n');
}
