import { fillTopic } from '../../access/emqx-topics.ts';
import type { AclLine } from '../../access/mosquitto-file.ts';
import { literal, type Phrase, say } from '../../model/phrase.ts';
import type { Draft, Finding, Fix } from '../finding.ts';
import type { LogFacts } from '../inputs.ts';
import { exampleOf, publishReplay } from './access-replay.ts';
import { awsMistakes } from './aws-mistakes.ts';
import { type Broker, needsUsername } from './brokers.ts';
import { cite, folded } from './cite.ts';
import { type Acl, type AclConf, MOST_COMPARED, type Rules, shadowed, takesAllOf } from './rules.ts';

const base = { cause: 'policy-mistake', severity: 'fault', certainty: 'shown' } as const;
const STAR_LEVEL = /(?<![^/])\*+(?![^/])/;
const NO_STAR = say`${literal('*')} is a plain character in MQTT. The wildcards are ${literal('+')} for one level and ${literal('#')} for the rest.`;

/** A way in which a rule's filter matches other topics than were meant. */
interface Slip {
  sign: RegExp;
  /** Absent if it is a slip on both kinds of line. */
  only?: 'topic' | 'pattern';
  why: Phrase;
  mend(rule: AclLine, word: string): string;
}

const SLIPS: readonly Slip[] = [
  {
    sign: /(?<![^/])%[cu](?![^/])/,
    only: 'topic',
    why: say`Only a ${literal('pattern')} line fills in ${literal('%c')} and ${literal('%u')}. A pattern holds for every client.`,
    mend: ({ access, filter }) => `pattern ${access} ${filter}`,
  },
  {
    sign: STAR_LEVEL,
    why: NO_STAR,
    mend: ({ access, filter }, word) => `${word} ${access} ${filter.replace(/\*+$/, '#').replace(/\*+/g, '+')}`,
  },
  {
    sign: /^["'“]/,
    why: say`Mosquitto reads the quotes as part of the topic.`,
    mend: ({ access, filter }, word) => `${word} ${access} ${filter.replace(/["'“”]/g, '')}`,
  },
  {
    sign: /^(?:read|write|readwrite|deny)$/,
    why: say`The line has no topic, so Mosquitto takes this word as the topic.`,
    mend: ({ filter }, word) => `${word} ${filter} your/topic`,
  },
  {
    sign: /\$\{(?:username|clientid)\}/i,
    why: say`That is how EMQX writes a placeholder. Mosquitto has ${literal('%u')} and ${literal('%c')}, on ${literal('pattern')} lines.`,
    mend: ({ access, filter }) =>
      `pattern ${access} ${filter.replace(/\$\{username\}/gi, '%u').replace(/\$\{clientid\}/gi, '%c')}`,
  },
];

const PARTIAL_LEVEL: Slip = {
  sign: /[^/]%[cu]|%[cu][^/]/,
  only: 'pattern',
  why: say`Mosquitto 2.1 fills in ${literal('%c')} and ${literal('%u')} only where they are a whole level.`,
  mend: ({ access, filter }) => `pattern ${access} ${filter.replace(/[^/]*(%[cu])[^/]*/g, '$1')}`,
};

function slipsIn({ source, users, patterns }: Acl, log?: LogFacts): Draft[][] {
  const rules = [
    ...[...users].flatMap(([username, lines]) => lines.map((rule) => ({ rule, username, word: 'topic' }))),
    ...patterns.map((rule) => ({ rule, username: undefined, word: 'pattern' })),
  ];
  return [...SLIPS, ...(log?.version === '2.1' ? [PARTIAL_LEVEL] : [])].map(({ sign, only, why, mend }) =>
    rules
      .filter(({ rule, word }) => (only ?? word) === word && sign.test(rule.filter))
      .map(({ rule, word, username }, index): Draft => {
        const text = mend(rule, word);
        const client = {
          clientId: 'device',
          username: word === 'pattern' || /%u/.test(text) ? (username ?? 'device') : username,
        };
        const topic = exampleOf(text.split(' ').slice(2).join(' '))
          .replaceAll('%c', 'device')
          .replaceAll('%u', client.username ?? '');
        const under = (line: string): string => (username === undefined ? line : `user ${username}\n${line}`);
        return {
          ...base,
          title: say`The rule for ${literal(rule.filter)} matches only that exact text`,
          detail: why,
          evidence: [cite({ source, line: rule.line }, sign.exec(rule.filter)?.[0] ?? '')],
          fix: { advice: say`Write the line like this.`, text },
          replay:
            index > 0
              ? undefined
              : publishReplay(client, topic, under(`${word} ${rule.access} ${rule.filter}`), under(text)),
        };
      }),
  );
}

function oddUsers({ source, userLines }: Acl): Draft[] {
  return [...userLines.values()].flatMap(({ line, name }): Draft[] => {
    const isWild = /^[*#+]$|^%[uc]$/.test(name);
    if (!isWild && !/^["'“]|\s#/.test(name)) return [];
    const fix: Fix = isWild
      ? {
          advice: say`For rules that hold for every client, write ${literal('pattern')} in place of ${literal('topic')}.`,
        }
      : { advice: say`Write only the name on the line.`, text: `user ${name.replace(/\s+#.*|["'“”]/gs, '')}` };
    const detail = say`Mosquitto takes the rest of the line as the username, exactly as written. It knows no ${isWild ? 'wildcard' : 'quotes or comments'} there.`;
    return [
      {
        ...base,
        title: say`These rules are for a user named ${literal(name)}`,
        detail,
        evidence: [cite({ source, line }, name)],
        fix,
      },
    ];
  });
}

function deniedGrants({ source, users, patterns }: Acl): Draft[] {
  return [...users.values(), patterns].flatMap((rules) => {
    const denials = rules.filter(({ access }) => access === 'deny').slice(0, MOST_COMPARED);
    return rules.flatMap(({ line, access, filter }): Draft[] => {
      const denial = access !== 'deny' && denials.find((each) => takesAllOf(each.filter, filter));
      if (!denial) return [];
      return [
        {
          ...base,
          title: say`The rule for ${literal(filter)} allows nothing`,
          detail: say`Line ${denial.line} denies all of its topics. A ${literal('deny')} line wins wherever it stands, for both reading and publishing.`,
          evidence: [cite({ source, line: denial.line }, 'deny'), cite({ source, line })],
          fix: {
            advice: say`Delete line ${denial.line}, or make it narrower. Mosquitto already denies whatever no line allows.`,
          },
        },
      ];
    });
  });
}

function forNobody({ source, users }: Acl, brokers: readonly Broker[]): Draft[] {
  if (brokers.length === 0 || !brokers.every(needsUsername)) return [];
  return (users.get(undefined) ?? []).map(({ line, access, filter }) => ({
    ...base,
    severity: users.size === 1 ? 'risk' : 'note',
    title: say`The rule for ${literal(filter)} holds for no client`,
    detail: say`A ${literal('topic')} line above the first ${literal('user')} line is only for clients with no username, and this broker refuses those.`,
    evidence: [cite({ source, line })],
    fix: {
      advice: say`If it should hold for every client, write it as a pattern.`,
      text: `pattern ${access} ${filter}`,
    },
  }));
}

function inAclConf(conf: AclConf): Draft[][] {
  const { source, rules } = conf;
  const dead = shadowed(conf, true).map(
    ({ rule, by }): Draft => ({
      ...base,
      title: say`The rule on line ${rule.line} allows nothing`,
      detail: say`EMQX uses the first rule that matches, and line ${by.line} denies the same to every client.`,
      evidence: [cite({ source, line: by.line }), cite({ source, line: rule.line })],
      fix: { advice: say`Move it above line ${by.line}.` },
    }),
  );
  const slips = rules.flatMap(({ line, topics }) =>
    topics.flatMap((topic): Draft[] => {
      const { slip, fault, kind } = fillTopic(topic, { clientId: 'x', username: 'x' });
      const detail = slip ?? fault ?? (kind === 'filter' && STAR_LEVEL.test(topic.text) && NO_STAR);
      if (!detail) return [];
      const advice = say`Correct the topic. The placeholders for a client are ${literal(`\${clientid}`)} and ${literal(`\${username}`)}, in lower case.`;
      const title = say`The rule for ${literal(topic.text)} does not match what it seems to`;
      return [
        {
          ...base,
          title,
          detail,
          evidence: [cite({ source, line }, topic.text)],
          fix: { advice: slip ? advice : say`Correct the topic.` },
        },
      ];
    }),
  );
  return [dead, slips];
}

export const policyMistake = (brokers: readonly Broker[], rules: Rules, log?: LogFacts): Finding[] => [
  ...[
    ...rules.acls.flatMap((acl) => [...slipsIn(acl, log), oddUsers(acl), deniedGrants(acl), forNobody(acl, brokers)]),
    ...rules.aclConfs.flatMap(inAclConf),
  ].flatMap(folded),
  ...awsMistakes(rules.policies),
];
