import type { JSX } from 'preact';
import { SIDES } from '../../engine/bridges/bridge.ts';
import type { BridgeOutcome, BridgeSetup } from '../../engine/model/bridging.ts';
import { namesOf } from '../../engine/model/bridging.ts';
import { shorten } from '../../engine/model/phrase.ts';
import { pick } from '../stage/cast.ts';

const MOST_LINES = 5;
const LONGEST_LINE = 120;

/** The bridge lines of each broker, with a mark on the one that decided the latest crossing. */
export function BridgeLines({ setup, crossing }: { setup: BridgeSetup; crossing?: BridgeOutcome }): JSX.Element {
  const texts = { local: setup.conf, remote: setup.remoteConf ?? '' };
  return (
    <div class="bridge-foot">
      {SIDES.map((file) => {
        const lines = texts[file]
          .split('\n')
          .map((text, index) => ({ text: text.trim(), number: index + 1 }))
          .filter(({ text }) => text !== '' && text[0] !== '#');
        const decides = (number: number): boolean => crossing?.file === file && crossing.line === number;
        const drawn = pick(lines, MOST_LINES, ({ text, number }) => 2 * +decides(number) + +text.startsWith('topic'));
        return (
          lines.length > 0 && (
            <div class="bridge-lines">
              <p>
                Bridge on the {namesOf(setup)[file]} broker
                {drawn.length < lines.length && `, ${drawn.length} of ${lines.length} lines`}
              </p>
              {drawn.map(({ text, number }) => (
                <code translate={false} aria-current={decides(number) || undefined}>
                  <small>{number} </small>
                  {shorten(text, LONGEST_LINE)}
                </code>
              ))}
            </div>
          )
        );
      })}
    </div>
  );
}
