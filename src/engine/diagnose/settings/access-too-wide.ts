import type { AclLine } from '../../access/mosquitto-file.ts';
import { literal, say } from '../../model/phrase.ts';
import type { Draft, Finding } from '../finding.ts';
import { exampleOf, publishReplay } from './access-replay.ts';
import { allowing } from './aws-statements.ts';
import { anonymousLine, type Broker, isLocal, isOn, last, needsUsername, PLUGINS, securityOf } from './brokers.ts';
import { cite, folded, found } from './cite.ts';
import { overruled } from './login-refused.ts';
import { type Acl, type AclConf, type Policy, type Rules, shadowed } from './rules.ts';

const cause = 'access-too-wide';
const VERBS = { read: 'read', write: 'publish to', readwrite: 'read and publish to', deny: '' };

/** The `user` line of the block that a line is in, with no gap between them. */
function userAbove({ source: { lines } }: Acl, line: number): { line: number; name: string } | undefined {
  for (let at = line - 1; at > 0 && at > line - 200; at--) {
    const [, word, name = ''] = /^ *(user|topic|pattern) +(.*\S)/.exec(lines[at - 1] ?? '') ?? [];
    if (word === 'user') return { line: at, name };
    if (!word) return undefined;
  }
}

function patternForAll(acl: Acl, { line, access, filter }: AclLine): Draft[] {
  if (access === 'deny' || /%[cu]/.test(filter)) return [];
  const { source, userLines } = acl;
  const user = userAbove(acl, line);
  const isAll = filter === '#';
  const writesAll = isAll && access !== 'read';
  if (!user && !(writesAll && userLines.size > 0)) return [];
  const [rule, mended] = [`pattern ${access} ${filter}`, `user ${user?.name ?? 'admin'}\ntopic ${access} ${filter}`];
  return [
    {
      cause,
      severity: isAll && user ? 'fault' : 'risk',
      certainty: 'shown',
      title: say`Every client may ${VERBS[access]} ${isAll ? 'any topic' : [literal(filter)]}`,
      detail: say`A ${literal('pattern')} line holds for every client, wherever it stands.${user ? say` It is not limited to the user ${literal(user.name)} above it.` : ''}`,
      evidence: [...(user ? [cite({ source, line: user.line })] : []), cite({ source, line }, 'pattern')],
      fix: {
        advice: say`To give it to one user, write it as a ${literal('topic')} line below that user.`,
        text: mended,
      },
      replay: publishReplay({ clientId: 'stranger', username: 'stranger' }, exampleOf(filter), rule, mended),
    },
  ];
}

function inAcl(acl: Acl, brokers: readonly Broker[]): Finding[] {
  const patterns = acl.patterns.flatMap((pattern) => patternForAll(acl, pattern));
  const open = acl.users.get(undefined)?.find(({ access, filter }) => filter === '#' && access.includes('write'));
  return [
    ...folded(patterns.filter(({ severity }) => severity === 'fault')),
    ...folded(patterns.filter(({ severity }) => severity === 'risk')),
    ...found(
      open &&
        acl.userLines.size > 0 &&
        !brokers.some(needsUsername) && {
          cause,
          severity: 'risk',
          certainty: 'suggested',
          title: say`A client with no username may publish to any topic`,
          detail: say`${literal('topic')} lines above the first ${literal('user')} line are for clients with no username. This matters if the broker lets such clients connect.`,
          evidence: [cite({ source: acl.source, line: open.line })],
          fix: { advice: say`Move the line below the user that needs it, or delete it.` },
        },
    ),
  ];
}

function inConf(broker: Broker, hasAcl: boolean): Finding[] {
  const { settings, listeners, unseen } = broker;
  const surprises = overruled(broker, true).map(
    ({ port, ...rest }): Draft => ({
      cause,
      severity: 'fault',
      certainty: 'shown',
      title: say`Port ${port} accepts clients with no username, although its own line refuses them`,
      ...rest,
    }),
  );
  const [first] = listeners;
  if (surprises.length > 0 || !first || unseen || last(settings, ...PLUGINS)) return folded(surprises);

  const open = listeners.flatMap((listener): Draft[] => {
    const anonymous = anonymousLine(broker, listener);
    const passwords = last(securityOf(broker, listener), 'password_file');
    const isGuarded =
      last(securityOf(broker, listener), 'acl_file') ||
      last(listener.settings, 'psk_hint') ||
      isOn(last(listener.settings, 'require_certificate'));
    if (!anonymous || !isOn(anonymous) || isLocal(listener) || isGuarded) return [];
    return [
      {
        cause,
        severity: passwords ? 'risk' : 'note',
        certainty: 'shown',
        title: say`Anyone who can reach port ${listener.port} may read and publish everything`,
        detail: passwords
          ? say`The password file is checked only for clients that give a username. A client that gives none is let in.`
          : say`The listener asks for no login, and has no access rules. That is safe only on a network that you trust.`,
        evidence: [cite(anonymous), ...(passwords ? [cite(passwords)] : [])],
        fix: {
          advice: say`To ask every client for a login, use this in place of that line.`,
          text: `allow_anonymous false${passwords ? '' : '\npassword_file /etc/mosquitto/passwords'}`,
        },
      },
    ];
  });
  return found(
    open.find(({ severity }) => severity === 'risk') ?? open[0],
    hasAcl &&
      !last(settings, 'acl_file') && {
        cause,
        severity: 'risk',
        certainty: 'suggested',
        title: say`The broker does not use the ACL file`,
        detail: say`These settings have no ${literal('acl_file')} line. Without one, every client that can connect may read and publish everything.`,
        evidence: [cite(first.at)],
        fix: { advice: say`Add this line, with the path of your file.`, text: 'acl_file /etc/mosquitto/acl' },
      },
  );
}

function inAclConf(conf: AclConf): Finding[] {
  const { source, rules } = conf;
  const dead = shadowed(conf, false).map(
    ({ rule, by }): Draft => ({
      cause,
      severity: 'fault',
      certainty: 'shown',
      title: say`The denial on line ${rule.line} never applies`,
      detail: say`EMQX uses the first rule that matches, and line ${by.line} allows the same to every client.`,
      evidence: [cite({ source, line: by.line }), cite({ source, line: rule.line })],
      fix: { advice: say`Move the denial above line ${by.line}, or make that line narrower.` },
    }),
  );
  const [end, before] = rules.toReversed();
  // EMQX's own file also ends like this, but it has a denial before that, and grants only `$SYS` topics.
  const isPointless =
    end?.allows &&
    !end.who.keys &&
    end.topics[0]?.kind === 'all' &&
    end.who.includes({ clientId: 'x' }) === true &&
    before?.allows &&
    before.who.keys &&
    !before.topics.some(({ text }) => text.startsWith('$'));
  return [
    ...folded(dead),
    ...found(
      end &&
        isPointless && {
          cause,
          severity: 'risk',
          certainty: 'shown',
          title: say`The last rule allows everything that is not denied`,
          detail: say`So the rules that allow single clients some topics do not limit them to those topics.`,
          evidence: [cite({ source, line: end.line })],
          fix: { advice: say`End the file with this rule instead.`, text: '{deny, all}.' },
        },
    ),
  ];
}

function inPolicy(policy: Policy): Finding[] {
  const { source } = policy;
  const wide = allowing(policy, 'iot:Publish').find(
    ({ path, isConditional }) => !isConditional && /^(?:topic\/)?\*$/.test(path),
  );
  const anyId = allowing(policy, 'iot:Connect').find(
    ({ path, isConditional }) => !isConditional && /^(?:client\/)?\*$/.test(path),
  );
  const byId = allowing(policy, 'iot:Publish').find(({ path }) => /\$\{iot:ClientId\}/i.test(path));
  const base = { cause, severity: 'risk', certainty: 'shown' } as const;
  return found(
    wide && {
      ...base,
      title: say`A device with this policy may publish to any topic that is not denied`,
      detail: say`One stolen certificate is then enough to send commands to every other device.`,
      evidence: [cite({ source, line: wide.line }, '*')],
      fix: {
        advice: say`Limit each device to its own topics, with a resource like this.`,
        text: `arn:aws:iot:REGION:ACCOUNT:topic/devices/\${iot:Connection.Thing.ThingName}/*`,
      },
    },
    !wide &&
      anyId &&
      byId && {
        ...base,
        title: say`A device can take another’s topics by using its client identifier`,
        detail: say`The topics depend on the client identifier, and the policy lets a device connect with any client identifier.`,
        evidence: [cite({ source, line: anyId.line }, '*'), cite({ source, line: byId.line }, `\${iot:ClientId}`)],
        fix: {
          advice: say`Allow ${literal('iot:Connect')} only with the name of the device’s own thing.`,
          text: `arn:aws:iot:REGION:ACCOUNT:client/\${iot:Connection.Thing.ThingName}`,
        },
      },
  );
}

export const accessTooWide = (brokers: readonly Broker[], { acls, aclConfs, policies }: Rules): Finding[] => [
  ...acls.flatMap((acl) => inAcl(acl, brokers)),
  ...brokers.flatMap((broker) => inConf(broker, acls.length > 0 && brokers.length === 1)),
  ...aclConfs.flatMap(inAclConf),
  ...policies.flatMap(inPolicy),
];
