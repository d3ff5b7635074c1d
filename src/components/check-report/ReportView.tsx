import type { JSX } from 'preact';
import { counted } from '../../engine/model/quantities.ts';
import { readLine } from '../../engine/transcript/transcript.ts';
import {
  byReason,
  clauseLabel,
  countOf,
  type Finding,
  OUTCOME_WORDS,
  type Outcome,
  type Report,
  type RunResult,
} from '../../live/check/report.ts';
import type { Leftover } from '../../live/safe/clean-up.ts';
import { href, ruleHref } from '../site/href.ts';
import { Inline } from '../ui/Inline.tsx';
import { Verdict } from '../ui/Verdict.tsx';
import { detailsId, OUTCOME_TONES, ownCells, scenarioPath } from './own-cells.ts';

function Sources({ rules, clauses = [] }: { rules: string[]; clauses?: string[] }): JSX.Element {
  return (
    <p class="row why">
      {rules.map((rule) => (
        <a href={ruleHref(rule)}>Rule: {rule.replaceAll('-', ' ')}</a>
      ))}
      {clauses.map((clause) => (
        <span class="mono">{clauseLabel(clause)}</span>
      ))}
    </p>
  );
}

const FindingWords = ({ finding: { kind, summary, recordedOn } }: { finding: Finding }): JSX.Element => (
  <p>
    <Verdict tone={OUTCOME_TONES[kind]}>
      {kind === 'choice' ? 'An allowed choice.' : 'Not allowed by the standard.'}
    </Verdict>{' '}
    {recordedOn && `We recorded the same packets on ${recordedOn}: `}
    <Inline text={summary} />
  </p>
);

/** Each departure or choice once, however many scenarios showed it. */
function Findings({ findings, kind }: { findings: Finding[]; kind: Finding['kind'] }): JSX.Element | null {
  const some = findings.filter((finding) => finding.kind === kind);
  if (some.length === 0) return null;
  return (
    <details class="band" open={kind === 'departure'}>
      <summary>
        {kind === 'choice' ? 'The broker’s choices' : 'Departures from the standard'} ({some.length})
      </summary>
      {some.map((finding) => (
        <div class="own-scenario own-run">
          <FindingWords finding={finding} />
          <Sources
            rules={finding.rules}
            clauses={Object.entries(finding.cites).flatMap(([version, all]) =>
              all.map((clause) => `${clause} (${version})`),
            )}
          />
        </div>
      ))}
    </details>
  );
}

export const LeftoverList = ({ leftovers }: { leftovers: readonly Leftover[] }): JSX.Element => (
  <ul>
    {leftovers.map(({ kind, name }) => (
      <li>
        {kind === 'session' ? 'The session of' : 'A retained message on'} <code>{name}</code>
      </li>
    ))}
  </ul>
);

function RunView({ run, findings }: { run: RunResult; findings: Finding[] }): JSX.Element {
  return (
    <div class="own-run">
      <p class="label">MQTT {run.version}</p>
      {run.outcome === 'difference' && (
        <>
          <p>
            <Verdict tone="attention">We have not seen this before.</Verdict> Read the rule before you call it a fault:
            it may be allowed.
          </p>
          <Sources rules={run.rules} clauses={run.clauses} />
        </>
      )}
      {run.findings
        ?.flatMap((index) => findings[index] ?? [])
        .map((finding) => (
          <>
            <FindingWords finding={finding} />
            <Sources rules={finding.rules} clauses={finding.cites[run.version]} />
          </>
        ))}
      {run.difference?.map((line) => {
        const { step, client, text } = readLine(line.slice(2));
        return (
          <p class="seen">
            Step {step + 1}, only {line.startsWith('+') ? 'on your broker' : 'in the simulator'}: <b>{client}</b>{' '}
            <mark class="mono">{text}</mark>
          </p>
        );
      })}
    </div>
  );
}

interface Props {
  report: Report;
  /** Replaces the commands' flags in a message. */
  reword?(text: string): string;
}

/** The whole result of a check. A report comes from a file, so all of its text is drawn as text. */
export function ReportView({ report, reword = String }: Props): JSX.Element {
  const { broker, date, problem, leftBehind, findings, runs } = report;
  const cells = ownCells(report);
  const differing = cells.filter((cell) => cell.differing.length > 0);
  const agreeing = cells.filter(({ status }) => status === 'same');
  const outcomes = (Object.keys(OUTCOME_WORDS) as Outcome[]).filter((outcome) => countOf(report, outcome) > 0);
  return (
    <>
      <div class="band own-summary">
        <p>
          <b class="mono">{broker}</b> <span class="muted">checked on {date.slice(0, 10)}</span>
        </p>
        <ul class="plain-list">
          {outcomes.map((outcome) => (
            <li>
              <Verdict tone={OUTCOME_TONES[outcome]}>{counted(countOf(report, outcome), 'run')}</Verdict>{' '}
              {OUTCOME_WORDS[outcome]}
            </li>
          ))}
        </ul>
        {problem && (
          <p>
            <Verdict tone="invalid">The check did not finish.</Verdict> <Inline text={reword(problem.message)} />
          </p>
        )}
        {leftBehind.length > 0 && (
          <>
            <p>
              <Verdict tone="invalid">These could not be removed from the broker:</Verdict>
            </p>
            <LeftoverList leftovers={leftBehind} />
          </>
        )}
      </div>
      <Findings findings={findings} kind="departure" />
      <Findings findings={findings} kind="choice" />
      {differing.length > 0 && (
        <details class="band">
          <summary>How it differs ({counted(differing.length, 'scenario')})</summary>
          {differing.map(({ id, title, differing: some }) => (
            <section class="own-scenario" id={detailsId(id)}>
              <h3>
                <a href={href(scenarioPath(id))}>
                  <Inline text={title} />
                </a>
              </h3>
              {some.map((run) => (
                <RunView run={run} findings={findings} />
              ))}
            </section>
          ))}
        </details>
      )}
      {agreeing.length > 0 && (
        <details class="band">
          <summary>What agrees ({counted(agreeing.length, 'scenario')})</summary>
          <ul>
            {agreeing.map(({ id, title }) => (
              <li>
                <a href={href(scenarioPath(id))}>
                  <Inline text={title} />
                </a>
              </li>
            ))}
          </ul>
        </details>
      )}
      {countOf(report, 'not-run') > 0 && (
        <details class="band">
          <summary>What was not run, and why</summary>
          <ul>
            {[...byReason(runs)].map(([words, some]) => (
              <li>
                <b>{counted(some.length, 'run')}.</b> <Inline text={reword(words)} />
              </li>
            ))}
          </ul>
        </details>
      )}
    </>
  );
}
