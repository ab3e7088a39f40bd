#include "game/duel/report/Html.h"

namespace golem::report {

QString styleSheet() {
    return R"(
:root { --ink: #1c2032; --muted: #5f6787; --rule: #e0e3ee; --well: #eef0f7; --tone: #12946b; --tint: #e5f6ef; }
* { box-sizing: border-box; print-color-adjust: exact; -webkit-print-color-adjust: exact; }
body { margin: 0; background: #f5f6fb; color: var(--ink); overflow-wrap: anywhere;
  font: 15px/1.5 Inter, system-ui, "Segoe UI", Helvetica, Arial, sans-serif; -webkit-text-size-adjust: 100%; }
h1, h2, h3, p, ul, dl, dd { margin: 0; padding: 0; }
ul { list-style: none; }
b, h2, h3 { font-weight: 600; }
svg { display: block; width: 100%; }
code { font: 12px/1.5 ui-monospace, Menlo, Consolas, monospace; color: var(--muted); }
.error { --tone: #dc3557; --tint: #fdeaee; }
.warning { --tone: #a86a00; --tint: #fdf2dc; }
.gone li { --tone: #7c84a3; --tint: var(--well); }

header { color: #e4e7f4; background: radial-gradient(900px 320px at 85% 130%, #3b3f9e, #13162300) #131623; }
header > div, main { max-width: 1130px; margin: 0 auto; padding: 0 24px; }
header > div { padding-top: 40px; }
.brand { color: #a3a8ff; font-size: 12px; font-weight: 600; letter-spacing: .14em; text-transform: uppercase; }
h1 { margin: 6px 0 14px; color: #fff; font-size: clamp(28px, 5vw, 46px); line-height: 1.15; letter-spacing: -.02em; }
.verdict { --light: #5ee6b8; display: inline-block; padding: 5px 14px; border: 1px solid; border-radius: 18px;
  color: var(--light); background: #ffffff0d; font-weight: 600; }
.verdict.error { --light: #ff8a9b; }
.verdict.warning { --light: #f2c166; }
nav { display: flex; flex-wrap: wrap; gap: 4px 22px; margin-top: 26px; padding: 13px 0; border-top: 1px solid #ffffff1f; }
nav a { color: #c3c8e0; font-size: 14px; text-decoration: none; }
nav a:hover { color: #fff; text-decoration: underline; }

section { padding-top: 44px; }
section:last-child { padding-bottom: 56px; }
h2 { font-size: 24px; letter-spacing: -.015em; }
h3 { font-size: 16px; }
.lead { max-width: 50em; margin: 6px 0 18px; color: #3d4463; }
#summary .lead { color: var(--ink); font-size: 18px; }
.hint, .small, .caveat { color: var(--muted); font-size: 13px; }
.hint { margin-bottom: 10px; }
.small { max-width: 58em; }
.caveat { margin: 12px 0 16px; padding: 8px 14px; border-radius: 8px; background: #e8e9fc; color: #373b96; }
.card, .tiles > div, .findings li { min-width: 0; border: 1px solid var(--rule); border-radius: 12px; background: #fff; }
.card { padding: 18px 20px; }
.card + .small { margin-top: 12px; }
.cards { display: grid; grid-template-columns: repeat(auto-fit, minmax(min(400px, 100%), 1fr)); gap: 16px; }
section > .card + .card, .cards + .card { margin-top: 16px; }
.gone h3 { margin: 22px 0 8px; }
.tiles { display: grid; grid-template-columns: repeat(4, 1fr); gap: 16px; }
.tiles > div { padding: 14px 20px 16px; }
.tiles b { display: block; font-size: clamp(21px, 3.2vw, 34px); line-height: 1.3; letter-spacing: -.02em; }
.tiles span, .tiles small { display: block; color: var(--muted); font-size: 13px; }
.tiles small { margin-top: 6px; color: #5257d6; font-weight: 600; }
.rules { display: flex; flex-wrap: wrap; gap: 8px; padding-top: 6px; }
.rules ~ p { margin-top: 10px; }
.rules li { padding: 6px 12px; border-radius: 8px; background: var(--tint); font-size: 14px; }
.rules b { margin-left: 8px; color: var(--tone); }
.rules .off { --tone: #dc3557; --tint: #fdeaee; }

.clean { padding: 14px 18px; border-radius: 12px; background: var(--tint); color: #0b5e44; }
.findings li { margin-bottom: 10px; padding: 13px 18px; border-left: 4px solid var(--tone); border-radius: 8px; }
.findings div { display: flex; flex-wrap: wrap; align-items: center; gap: 2px 10px; margin-bottom: 5px; }
.findings p + div { margin-top: 12px; }
.findings .path { margin-left: auto; }
.badge { padding: 1px 8px; border-radius: 5px; background: var(--tint); color: var(--tone); font-size: 11px;
  font-weight: 700; letter-spacing: .06em; text-transform: uppercase; }
.badge.new { background: #e8e9fc; color: #373b96; }
.fix { margin-top: 4px; color: var(--muted); font-size: 14px; }
summary { margin: 8px 0 0; padding: 4px 0; color: #5257d6; font-size: 14px; font-weight: 600; cursor: pointer; }
details[open] > summary { margin-bottom: 8px; }

table { width: 100%; border-collapse: collapse; table-layout: fixed; font-size: 14px; font-variant-numeric: tabular-nums; }
th { color: var(--muted); font-size: 12px; font-weight: 500; white-space: nowrap; }
th, td { padding: 7px 0 7px 12px; text-align: right; }
th:first-child, td:first-child { padding-left: 0; text-align: left; }
td { border-top: 1px solid var(--rule); }
td code { display: block; font-size: 11px; }
.skills th:first-child { width: 64px; }
.skills th:last-child { width: 92px; }
.skills td:last-child, .fields td:nth-child(2), .figures td:nth-child(2), .still { color: var(--muted); }
.fields th:first-child { width: 46%; }
.fields td:nth-child(3), .figures td:nth-child(3) { font-weight: 600; }
.figures th:is(:nth-child(2), :nth-child(3)) { width: 15%; }
.figures th:last-child { width: 112px; }
.still { font-size: 13px; }
.moved { padding: 2px 7px; border-radius: 5px; background: #e8e9fc; color: #373b96; font-weight: 600; white-space: nowrap; }
.people th:first-child { width: 28%; }
.attacks th:first-child { width: 26%; }
.attacks th:last-child { width: 42%; }
.attacks td:last-child { padding-left: 36px; }
.meter { display: flex; align-items: center; }
.meter span { flex: 1; height: 10px; overflow: hidden; border-radius: 5px; background: var(--well); }
.meter i { display: block; height: 100%; border-radius: 5px; }
.meter b { width: 46px; }
dl { display: grid; grid-template-columns: max-content 1fr; gap: 4px 18px; margin-bottom: 14px; font-size: 14px; }
dt { font-weight: 600; }

.plan { overflow-x: auto; }
.plan svg { margin-bottom: 8px; border-top: 1px solid var(--rule); }
.strips { display: grid; grid-template-columns: repeat(auto-fill, minmax(min(300px, 100%), 1fr)); }
.legend + .strips { margin-top: 14px; }
.narrow { display: none; }
.legend { display: flex; flex-wrap: wrap; gap: 2px 14px; margin-top: 6px; color: var(--muted); font-size: 12.5px; }
.legend > b { width: 32px; color: var(--ink); }
i[class] { display: inline-block; width: 11px; height: 11px; margin-right: 6px; vertical-align: -1px; }
.block, .dot, .line, .bar, .cross { border-radius: 3px; background: currentColor; }
i.dot { width: 9px; height: 9px; border-radius: 5px; vertical-align: 0; }
i.line, i.dashes { width: 16px; height: 3px; vertical-align: 3px; }
i.dashes { border-top: 2px dashed; }
i.bar { height: 6px; vertical-align: 1px; }
i.cross { clip-path: polygon(18% 0, 50% 32%, 82% 0, 100% 18%, 68% 50%, 100% 82%, 82% 100%, 50% 68%, 18% 100%, 0 82%, 32% 50%, 0 18%); }
i.tick { width: 6px; border: solid; border-width: 0 2px 2px 0; transform: translateY(-1px) rotate(40deg); }
i.caret { width: 7px; height: 7px; border: solid; border-width: 2px 0 0 2px; transform: rotate(45deg); }

@media (max-width: 940px) { span.narrow { display: inline; } }
@media (max-width: 720px) {
  header > div, main { padding-left: 14px; padding-right: 14px; }
  header > div, section { padding-top: 28px; }
  #summary .lead { font-size: 16px; }
  .card, .tiles > div, .findings li { padding: 12px 14px; }
  .tiles { grid-template-columns: 1fr 1fr; gap: 10px; }
  .findings .path { width: 100%; }
  table { font-size: 13px; }
  th, td { padding-left: 6px; }
  .figures th:last-child { width: 94px; }
  .attacks :is(th, td):is(:nth-child(2), :nth-child(3)) { display: none; }
  .attacks th:first-child { width: 40%; }
  .attacks td:last-child { padding-left: 16px; }
  .wide { display: none; }
  div.narrow { display: block; }
}
@media print {
  body { background: #fff; }
  nav { visibility: hidden; }
  .card, .findings li { break-inside: avoid; }
  h2, .lead { break-after: avoid; }
  .plan > div { min-width: 0 !important; }
}
)";
}

} // namespace golem::report
