import type { BridgeSetup } from '../../model/bridging.ts';
import type { Phrase } from '../../model/phrase.ts';
import { connect, listener, publish } from '../../model/steps.ts';
import type { Play } from '../finding.ts';

/** One message on the local broker, with a made-up client that reads everything on the remote one. */
export const overBridge = (
  lines: Pick<BridgeSetup, 'conf' | 'remoteConf' | 'mosquitto'>,
  topic: string,
  caption: Phrase,
): Play => ({
  caption,
  scenario: {
    format: 1,
    bridge: { ...lines, remoteClients: ['reader'] },
    steps: [...listener('reader', '#'), connect('sensor'), publish('sensor', topic, 'hello')],
  },
});
