export interface Identities {
  addresses: readonly string[];
  usernames: readonly string[];
}

const IP_ADDRESS =
  /(?<!\d)(?:\d{1,3}\.){3}\d{1,3}(?!\d)|(?<![\w:])(?:(?:[\da-f]{1,4}:){7}[\da-f]{1,4}|(?:[\da-f]{1,4}(?::[\da-f]{1,4}){0,6})?::(?:ffff:(?:\d{1,3}\.){3}\d{1,3}|[\da-f]{1,4}(?::[\da-f]{1,4}){0,6}))(?!\d|[\w.]\w)/iy;
/** Other loopback addresses get a number each, so that a reader can still tell them apart. */
const USUAL_LOOPBACK = /^(?:127\.0\.0\.1|::1|localhost)$/;
/** This stands for every address of a machine, and so tells nothing about it. */
const ANY_ADDRESS = '0.0.0.0';
/** A shorter name is in too many words, so it is replaced only where no letter touches it. */
const SHORTEST_INSIDE_WORDS = 3;
const LETTER = /\p{L}/u;

interface Known {
  kind: 'address' | 'user';
  name: string;
}

/**
 * Gives a function that replaces each address and username in a text, wherever it stands: also inside a client id or a
 * topic, in another case, or with dashes for its dots. One name always gets the same label.
 */
export function disguiser({ addresses, usernames }: Identities): (text: string) => string {
  const known = new Map<string, Known>();
  for (const name of usernames) known.set(name.toLowerCase(), { kind: 'user', name });
  for (const name of addresses) {
    for (const mark of ['.', '-', '_']) known.set(name.toLowerCase().replaceAll('.', mark), { kind: 'address', name });
  }
  for (const harmless of ['', ANY_ADDRESS]) known.delete(harmless);
  const lengths = [...new Set([...known.values()].map(({ name }) => name.length))].sort((one, other) => other - one);
  const numbers = { address: new Map<string, number>(), user: new Map<string, number>() };

  function labelOf({ kind, name }: Known, written: string): string {
    if (kind === 'address' && USUAL_LOOPBACK.test(name)) return '<loopback>';
    const number = numbers[kind].get(name) ?? numbers[kind].size + 1;
    numbers[kind].set(name, number);
    // A difference in case can be the very fault, so it has to stay visible.
    return `<${kind === 'user' && written !== name ? 'USER' : kind}-${number}>`;
  }

  function foundAt(text: string, at: number): [Known, string] | undefined {
    IP_ADDRESS.lastIndex = at;
    const [address = ''] = IP_ADDRESS.exec(text) ?? [];
    for (const length of lengths) {
      if (length <= address.length) break;
      const written = text.slice(at, at + length);
      const one = written.length === length && known.get(written.toLowerCase());
      const isInWord = length < SHORTEST_INSIDE_WORDS && LETTER.test(text.charAt(at - 1) + text.charAt(at + length));
      if (one && !isInWord) return [one, written];
    }
    return address && address !== ANY_ADDRESS ? [{ kind: 'address', name: address.toLowerCase() }, address] : undefined;
  }

  return (text) => {
    let result = '';
    for (let at = 0; at < text.length; ) {
      const found = foundAt(text, at);
      result += found ? labelOf(...found) : text[at];
      at += found?.[1].length ?? 1;
    }
    return result;
  };
}
