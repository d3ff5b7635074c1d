import { say } from '../model/phrase.ts';
import { counted, figure, plural } from '../model/quantities.ts';
import type { BlindSpot, FileSummary } from './diagnosis.ts';
import type { Finding } from './finding.ts';
import type { History } from './log/history.ts';
import { code, DEBUG_SETTING } from './log-causes/watcher.ts';

const setting = (text: string): NonNullable<BlindSpot['remedy']> => ({
  advice: say`Add this to the broker’s configuration, restart the broker, and let the problem happen again.`,
  text,
});

/** What the logs cannot show. */
export function logBlindSpots(
  history: History,
  files: readonly FileSummary[],
  findings: readonly Finding[],
): BlindSpot[] {
  const { shows, version, first, last, connections, traffic } = history;
  const isDebug = shows.packets || shows.sending;
  const needsRules =
    findings.some(({ cause }) => cause.endsWith('-denied')) && !files.some(({ kind }) => kind === 'mosquitto-acl');
  const unread = files.flatMap((file, index) => (file.unread ? { ...file.unread, index } : []));
  const spots: (BlindSpot | false)[] = [
    !isDebug && {
      what: say`Topics, subscriptions and refused messages. At this level the log shows only connections.`,
      remedy: setting(DEBUG_SETTING),
      isNext: true,
    },
    isDebug &&
      traffic.topics.size === 0 && {
        what: say`What happens to a message. No client published one in this log.`,
        remedy: {
          advice: say`Publish one while the broker is logging. If you did, check that the publisher uses this host and port, and that it sends the message before it disconnects.`,
        },
        isNext: true,
      },
    isDebug && {
      what: say`Payloads, and what a client did with a message after the broker sent it.`,
      remedy: {
        advice: say`To see payloads, subscribe with this command, adding your host and login.`,
        text: "mosquitto_sub -v -t '#'",
      },
    },
    isDebug &&
      [...connections.clients.values()].some(({ blindUntil, isOwnBridge }) => blindUntil > 0 && !isOwnBridge) && {
        what: say`Subscriptions that were made before the log begins.`,
        remedy: { advice: say`Let the client connect and subscribe again while the broker is logging.` },
      },
    isDebug &&
      !shows.logins &&
      shows.connacks && {
        what: say`Addresses, usernames and the reasons for closed connections.`,
        remedy: setting(`${DEBUG_SETTING}\nconnection_messages true`),
      },
    isDebug && {
      what: say`Why a matching message was not sent. Mosquitto logs nothing when its ACL file keeps a message from a subscriber.`,
    },
    version === '1.x' && {
      what: say`Why most connections ended. Mosquitto 1 writes ${code('Socket error')} for many different causes.`,
    },
    Number.isNaN(first?.time) &&
      Number.isNaN(last?.time) && {
        what: say`How long anything took. Without times, a sleeping device can look like a faulty one.`,
        remedy: setting('log_timestamp true'),
      },
    needsRules && {
      what: say`Which access rule decided.`,
      remedy: { advice: say`Give the broker’s ACL file together with the log.` },
    },
    { what: say`Clients that never reached the broker, because of a wrong address, a wrong port or a firewall.` },
    ...unread.map(({ count, firstLine, index }) => ({
      what: say`Whatever is in ${counted(count, 'line')} that ${plural(count, 'was', 'were')} not understood${files.length > 1 ? ` in file ${index + 1}` : ''}. The first is line ${figure(firstLine)}. Another program may have written ${count === 1 ? 'it' : 'them'}.`,
    })),
  ];
  return spots.filter((spot) => spot !== false);
}
