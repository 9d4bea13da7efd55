import { Tokenizer } from 'htmlparser2';

interface Walker {
  /** Names are in lower case with no prefix, so `ss:Cell` is `cell`. A closing tag is `/cell`. */
  onTag: (name: string, attributes: Map<string, string>, isEmpty: boolean) => void;
  onText: (text: string) => void;
}

const ignore = (): void => undefined;

/** htmlparser2's `Parser` takes quadratic time over tags left open, so this uses its tokenizer. */
export function walkMarkup(markup: string, { onTag, onText }: Walker): void {
  let [tag, attribute] = ['', ''];
  const attributes = new Map<string, string>();
  const nameAt = (start: number, end: number): string =>
    markup.slice(start, end).toLowerCase().replace(/^\w+:/, '');
  function report(name: string, isEmpty = false): void {
    onTag(name, attributes, isEmpty);
    attributes.clear();
  }

  const tokenizer = new Tokenizer(
    { recognizeSelfClosing: true },
    {
      onopentagname: (start, end) => (tag = nameAt(start, end)),
      onattribname: (start, end) => (attribute = nameAt(start, end)),
      onattribdata: (start, end) => attributes.set(attribute, markup.slice(start, end)),
      onopentagend: () => report(tag),
      onselfclosingtag: () => report(tag, true),
      onclosetag: (start, end) => report(`/${nameAt(start, end)}`),
      ontext: (start, end) => onText(markup.slice(start, end)),
      ontextentity: (code) => onText(String.fromCodePoint(code)),
      oncdata: (start, end, closing) => onText(markup.slice(start, end - closing)),
      onattribentity: ignore,
      onattribend: ignore,
      oncomment: ignore,
      ondeclaration: ignore,
      onprocessinginstruction: ignore,
      onend: ignore,
    },
  );
  tokenizer.write(markup);
  tokenizer.end();
}
