/** Which of our pages a pasted link opens. It may lack `https://`, or have a message around it. */
export function placeIn(text: string, home: URL, hasServer: boolean): string | undefined {
  for (const word of text.split(/\s+/)) {
    const address = word.replace(/^.*?https?:\/\/|^[<("“]+|[>)"”.,!?]+$/gi, '');
    if (!`${address}/`.toLowerCase().startsWith(`${home.host}/`)) continue;
    const { pathname, search, hash } = new URL(`${home.protocol}//${address}`);
    const isOurs = `${pathname}/`.startsWith(home.pathname);
    // One slash, since two would name another host.
    if (isOurs) return (hasServer ? pathname + search + hash : hash).replace(/^#?[/\\]*/, '/');
  }
  return undefined;
}
