// Reports the lines of src that the unit, page and element tests run between them, in coverage/.
// Arguments pick test files by a part of their path. It leaves out what runs in a server's own
// process, in embed.html or in a page before a reload, so the true figure is a little higher.
import { spawnSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { mergeProcessCovs } from '@bcoe/v8-coverage';
import convert from 'ast-v8-to-istanbul';
import istanbul from 'istanbul-lib-coverage';
import { createContext } from 'istanbul-lib-report';
import reports from 'istanbul-reports';
import { parseAstAsync } from 'vite';

const PAGES = resolve('coverage/pages');
const PAGE_PROJECTS = ['pages', 'tours', 'hosts', 'club'].map((name) => `--project=${name}`);
const readJson = (path) => JSON.parse(readFileSync(path, 'utf8'));

/** With this variable, the build is not minified and has source maps, and pages are watched. */
function run(...command) {
  const env = { ...process.env, GOLF_COVERAGE: PAGES };
  if (spawnSync('npx', command, { stdio: 'inherit', env }).status) process.exitCode = 1;
}

async function* coverageOfPages() {
  const saved = existsSync(PAGES) ? readdirSync(PAGES) : [];
  const { result } = mergeProcessCovs(saved.map((name) => readJson(`${PAGES}/${name}`)));
  for (const { url, functions } of result) {
    // A classic copy has the same lines as its module.
    const [file, map] = [`dist/${url}`, `dist/${url.replace('.classic', '')}.map`];
    if (!existsSync(map)) continue;
    const code = readFileSync(file, 'utf8');
    const coverage = { url: pathToFileURL(file).href, functions };
    yield convert({ code, ast: parseAstAsync(code), sourceMap: readJson(map), coverage });
  }
}

/** The tools divide code into statements differently, so they are compared by line. */
function addLines(total, other) {
  for (const file of total.files().filter((file) => file in other)) {
    const hits = istanbul.createFileCoverage(other[file]).getLineCoverage();
    const { statementMap, s: counts } = total.fileCoverageFor(file);
    for (const [id, { start }] of Object.entries(statementMap)) counts[id] += hits[start.line] ?? 0;
  }
}

const filters = process.argv.slice(2);
const isWanted = (path) => !filters.length || filters.some((filter) => path.includes(filter));
const elementTests = readdirSync('test', { recursive: true })
  .map((name) => `test/${name}`)
  .filter((path) => path.endsWith('.element.test.js') && isWanted(path));

rmSync('coverage', { recursive: true, force: true });
run('vitest', 'run', '--project=unit', '--coverage', '--passWithNoTests', ...filters);
run('vitest', 'run', ...PAGE_PROJECTS, '--passWithNoTests', ...filters);
if (elementTests.length) run('wtr', '--coverage', '--files', ...elementTests);

const total = istanbul.createCoverageMap(readJson('coverage/unit/coverage-final.json'));
for await (const coverage of coverageOfPages()) addLines(total, coverage);
if (elementTests.length) addLines(total, readJson('coverage/element/coverage-final.json'));

const context = createContext({ dir: 'coverage', coverageMap: total });
for (const name of ['html', 'lcovonly']) reports.create(name).execute(context);
const { covered, total: lines, pct } = total.getCoverageSummary().lines;
console.log(`The tests run ${covered} of ${lines} lines (${pct}%). See coverage/index.html.`);
