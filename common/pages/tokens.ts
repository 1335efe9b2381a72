/**
 * A page's text without what may be a secret: the sign-in, query, fragment and session of each address in it, and any
 * long run of letters and digits. It runs in pages too, so it uses nothing outside itself.
 */
export function withoutTokens(text: string): string {
  return text
    .replace(/(?<=^|[\s("'<])(?:[a-z]+:\/\/|www\.|\/(?=\w))\S+/gi, (address) =>
      address
        .replace(/\/\/[^/]*@/, '//')
        .replace(/[?#;].+/, '')
        .replace(/(?<=[^/]\/)(?=[\w=+~%-]*?(?:\d[a-z]+\d|[A-Z][a-z\d]*[A-Z]|\w{20}))[\w=+~%-]{8,}/g, '…'),
    )
    .replace(/[?&;#][\w.-]+=\S+/g, '')
    .replace(/\w{20,}/g, (word) => (/\d/.test(word) && /[a-z]/i.test(word) ? '…' : word));
}
