// An owner who comes back to the builder must not publish another daily without meaning to.
import assert from 'node:assert/strict';
import { describe, it } from 'vitest';
import { finishHole, gameIn, heard, press, reload, stateOf } from '../support/site.js';
import { changeEverything, friday, portraitOf, useBuilder } from '../support/builder.js';

const { site, visit, secondTab } = useBuilder();

const KEY = 'golf-solitaire-builder';

const dailyIn = (zone, date) =>
  `[golf_solitaire mode="daily" series="Clubhouse Golf" time-zone="${zone}" first-date="${date}" difficulty="weekly"]`;

const DAILY = dailyIn('Europe/London', '2027-03-12');

async function ownerOfADaily(zone) {
  const owner = await visit(friday(zone));
  await owner.pick('Your own daily');
  await owner.pick('WordPress');
  return owner;
}

const editionIn = async (game) => (await portraitOf(game)).state.edition;

describe('a daily of one’s own', () => {
  it('starts today, and previews other dates without pinning them', async () => {
    const { page, game, pick, field, copy } = await ownerOfADaily('Pacific/Auckland');
    // A trial click fails if a tip lies over the name.
    await game.getByText('Clubhouse Golf No. 1').first().click({ trial: true });
    const shortcode = dailyIn('Pacific/Auckland', '2027-03-13');
    assert.deepEqual([await copy(), await editionIn(game)], [shortcode, 1]);
    await page.getByLabel('Preview another date').fill('2027-03-24');
    assert.deepEqual([await copy(), await editionIn(game)], [shortcode, 12]);
    await field('Start on the title screen').check();
    assert.equal(await copy(), shortcode.replace(' mode="daily"', ''));
    await pick('Single deal');
    assert.equal(await copy(), '[golf_solitaire mode="single"]');
    assert.deepEqual(await heard(page, 'golf-error'), []);
  });

  it('is the same after other modes are tried, and on a later day', async () => {
    const { page, game, pick, select, snippet } = await ownerOfADaily();
    await pick('Single deal');
    await pick('A·K wrap');
    await pick('Casino');
    await select('Difficulty', 'Hard');
    await pick('Daily deal');
    await page.clock.setFixedTime('2027-04-01T12:00Z');
    await reload(game);
    await pick('Your own daily');
    assert.deepEqual([await snippet(), await editionIn(game)], [DAILY, 21]);
  });

  it('is what a friend gets from a link shared in the preview', async () => {
    const { page, game } = await ownerOfADaily();
    const { deal } = (await portraitOf(game)).state;
    await finishHole(game);
    await press(game, 'Share');
    const [{ url }] = await heard(page, 'golf-share');
    const { deal: dealt, edition } = await stateOf(await gameIn(await site.visit(url, friday())));
    assert.deepEqual([dealt, edition], [deal, 1]);
  });

  it('is not changed by a share link in the builder’s address, nor by a tab left open', async () => {
    const first = await ownerOfADaily();
    const link = '?golf-link=1&golf-mode=round&golf-seed=x&golf-rule=wrap';
    const second = await secondTab(first, first.page.url() + link);
    assert.deepEqual([(await stateOf(second.game)).seed, await second.snippet()], ['x', DAILY]);
    await second.page.getByRole('button', { name: 'Back to your game' }).click();
    assert.equal(await editionIn(second.game), 1);

    await second.fill('Name', 'Harbour Golf');
    await first.page.locator('#code').getByText('Harbour Golf').waitFor();
    await first.pick('Dark');
    await second.page
      .locator('#code')
      .getByText(/Harbour Golf.*dark/)
      .waitFor();
  });

  it('opens on today’s hole when there are no menus to lead to it', async () => {
    const { game, field, unfold, snippet, warnings } = await ownerOfADaily();
    await field('Start on the title screen').check();
    await unfold('Turn features off');
    await field('Menus').check();
    assert.equal(await snippet(), DAILY.replace(']', ' disable="menu"]'));
    assert.equal(await editionIn(game), 1);
    assert.match(await warnings(), /^With Menus off there is no title screen/);
  });

  it('says why a zone that is a day behind has no No. 1, and offers to mend it', async () => {
    const { page, game, select, snippet, warnings } = await ownerOfADaily('Pacific/Auckland');
    await select('Time zone', 'America/New_York');
    assert.match(await warnings(), /^It is still 12 March 2027 in New York.*No\. 1 is on 13 March/);
    assert.equal(await snippet(), dailyIn('America/New_York', '2027-03-13'));
    await page.getByRole('button', { name: 'Make today No. 1' }).click();
    assert.deepEqual([await editionIn(game), await warnings()], [1, '']);
  });

  it('says when it is no longer the one that was copied, and can be put back', async () => {
    const { page, pick, fill, select, copy, snippet, warnings } = await ownerOfADaily();
    await copy();
    await fill('Name', ' CLUBHOUSE golf');
    await pick('Dark');
    assert.equal(await warnings(), '');
    await select('Rule of the daily', 'wrap');
    assert.match(await warnings(), /last copied or pasted\. Another rule may change/);
    await page.getByRole('button', { name: 'Put it back' }).click();
    assert.equal(await snippet(), DAILY.replace(']', ' theme="dark"]'));
  });
});

describe('the choices', () => {
  const store = ({ page }, value) =>
    page.evaluate((entry) => localStorage.setItem(...entry), [KEY, JSON.stringify(value)]);

  it('last over a reload, and start afresh from damaged storage', async () => {
    const owner = await visit();
    const { game, pick, fill, snippet } = owner;
    const untouched = await snippet();
    await changeEverything(owner);
    await pick('iframe');
    await fill('Folder that you upload to', '/games');
    const chosen = await snippet();
    await reload(game);
    assert.equal(await snippet(), chosen);
    for (const damaged of [null, { version: 2, mode: 7, format: 'pdf', 'time-zone': 'Mars' }]) {
      await store(owner, damaged);
      await reload(game);
      assert.equal(await snippet(), untouched);
    }
  });

  it('are read as the earlier builder stored them', async () => {
    const owner = await visit(friday());
    await store(owner, {
      ...{ 'mode=single': false, 'mode=': false, 'mode=series': true, 'title-screen=on': false },
      ...{ series: 'Harbour', 'time-zone': 'Asia/Tokyo', 'first-date': '2027-01-01', seed: '' },
      ...{ 'rule=standard': false, 'rule=wrap': true, difficulty: 'weekly', 'theme=dark': true },
      ...{ felt: '#1d5238', accent: '#ff0000', 'disable=undo': true, 'disable=tips': true },
      'format=wordpress': true,
    });
    await reload(owner.game);
    assert.equal(
      await owner.snippet(),
      '[golf_solitaire mode="daily" series="Harbour" time-zone="Asia/Tokyo" first-date="2027-01-01" ' +
        'rule="wrap" difficulty="weekly" theme="dark" disable="undo tips" accent="#ff0000"]',
    );
  });
});

describe('an earlier snippet', () => {
  it('comes back as it went, in every format', async () => {
    const [author, owner] = [await visit(friday()), await visit(friday())];
    await changeEverything(author);
    await author.fill('Folder that you upload to', '/my games');
    await author.unfold('logo and card back');
    const picture = new URL(site.add('', { path: '/a.png' })).pathname;
    await author.fill('Address of your logo', `${picture}?a=1&b=2`);
    await author.fill('Address of a card-back picture', picture);
    for (const mode of ['9 hole round', 'Your own daily', 'Player chooses']) {
      await author.pick(mode);
      for (const format of ['HTML', 'iframe', 'WordPress']) {
        await author.pick(format);
        const snippet = await author.snippet();
        assert.equal(await owner.paste(snippet), 'Your snippet is loaded.');
        assert.deepEqual([await owner.snippet(), await owner.warnings()], [snippet, '']);
      }
    }
  });

  it('reads the same however it was typed, mailed or saved', async () => {
    const { pick, paste, snippet } = await visit(friday());
    for (const text of [
      DAILY.replace(/"(.*?)"/g, '“$1”').replaceAll(' ', '\u00a0'),
      `\ufeffPlay!\r\n[golf_solitaire MODE='Daily deal' series="Clubhouse Golf"\r\ntime_zone=europe/london first_date=2027/3/12 difficulty=Weekly /]`,
      ' https://example.com/embed.html?mode=daily&series=Clubhouse+Golf&time-zone=Europe/London&first-date=2027-03-12&difficulty=weekly\n',
      `<!doctype html><script>throw 1</script><p><GOLF-SOLITAIRE mode=daily series=“Clubhouse Golf”
        time-zone="Europe / London" rule=standard first-date="2027.03.12" difficulty="weekly">`,
    ]) {
      await paste('[golf_solitaire seed=617 theme=dark]');
      assert.equal(await paste(text), 'Your snippet is loaded.');
      await pick('WordPress');
      assert.equal(await snippet(), DAILY, text);
    }
  });

  it('gives an iframe the page that has only its language', async () => {
    const { page, paste, snippet, select, fill } = await visit();
    const given = async () => [
      /src="(.*?)[?"]/.exec(await snippet())[1],
      await page.textContent('#files'),
    ];
    await paste(
      '<iframe src="/map.html"></iframe><iframe src="/golf/pt-BR.html?seed=617"></iframe>',
    );
    assert.deepEqual(await given(), ['/golf/pt-BR.html', 'pt-BR.html']);
    await paste('<iframe src="/golf/embed.html?seed=617&lang=de-CH"></iframe>');
    assert.deepEqual(await given(), ['/golf/de.html', 'de.html']);
    await select('Language', 'Automatic');
    await fill('Folder that you upload to', '/games/de.html');
    assert.deepEqual(await given(), ['/games/embed.html', 'embed.html']);
  });

  it('keeps settings that have no control, and names what it cannot take', async () => {
    const { paste, snippet, warnings } = await visit();
    const said = await paste(`<style>golf-solitaire { --golf-felt: navy; --golf-radius: 0 }</style>
      <golf-solitaire id="code" seed="617" sound="off" lang="de-CH" rule="warp" onclick="x()">
      <p slot="result">Sign up</p></golf-solitaire>`);
    assert.match(
      said,
      /Invalid rule "warp".*Left out.*: onclick, radius, what is in the result slot/,
    );
    assert.match(
      await snippet(),
      /de\.js.*<golf-solitaire id="code" sound="off" mode="single" seed="617" lang="de-CH" style="--golf-felt: navy">/s,
    );
    assert.match(await warnings(), /^Kept from .*: id="code", sound="off"\./);
  });

  it('names what it drops of a club’s elements, and says when the files change', async () => {
    const { paste } = await visit();
    const said = await paste(`<script type="module" src="golf-solitaire.js"></script>
      <style>p { margin: 0 } golf-leaderboard::part(row) { color: red }</style>
      <golf-solitaire id="game" mode="daily" series="X" time-zone="UTC"></golf-solitaire>
      <golf-leaderboard for="game" src="/club/" class="wide"><a slot="sign-in">In</a></golf-leaderboard>`);
    assert.match(
      said,
      /: the class of <golf-leaderboard>, what is in the sign-in slot, the style for golf-leaderboard::part\(row\)\. .* other files/,
    );
  });

  it('may leave a leaderboard’s zone to WordPress, but not to the Node server', async () => {
    const { pick, paste, snippet } = await visit();
    const shortcode = '[golf_solitaire mode="daily" series="X" scoring="points" leaderboard="on"]';
    await paste(shortcode);
    assert.equal(await snippet(), shortcode);
    await pick('HTML');
    assert.match(
      await snippet(),
      /^Correct “Time zone” to see the snippet. A leaderboard needs one midnight/,
    );
  });

  it('changes nothing if it has no game, or is too long', async () => {
    const { paste, snippet } = await ownerOfADaily();
    for (const text of ['', 'Hello', '<iframe src="/other.html"></iframe>', '[golf_solitaire a=']) {
      assert.match(await paste(text), /^There is no game in that/);
    }
    assert.match(await paste(`<golf-solitaire>${' '.repeat(100_000)}`), /^That is over 100,000/);
    assert.equal(await snippet(), DAILY);
  });
});

describe('what was chosen or pasted before', () => {
  const HOLE = 'g1-s-2-95-2f1f5330f6325f4f015664412253f03104f6f5f4ff0216';

  it('cuts no later replay, and loses no language, series or logo', async () => {
    const owner = await visit(friday());
    await owner.paste(HOLE);
    await owner.fill('Open after move', '11');
    await owner.field('Stop there, and ask for the next move').check();
    await owner.fill('Replay or challenge link', HOLE.slice(0, 38));
    assert.ok((await owner.snippet()).includes(`replay="${HOLE.slice(0, 38)}">`));

    for (const page of [
      '<html lang="de"><golf-solitaire seed="2"></golf-solitaire>',
      '<script src="/golf/locales/de.js"></script><golf-solitaire seed="2"></golf-solitaire>',
    ]) {
      await owner.select('Language', 'Français');
      await owner.paste(page);
      assert.match(await owner.snippet(), /de\.js.* lang="de"/s);
    }

    await owner.paste(
      '[golf_solitaire mode="round" series="Harbour Golf" first-date="2027-01-01"]',
    );
    assert.match(await owner.warnings(), /Kept .*series="Harbour Golf"/);
    await owner.pick('Your own daily');
    assert.equal(
      await owner.snippet(),
      '[golf_solitaire mode="daily" series="Harbour Golf" first-date="2027-01-01"]',
    );
    assert.doesNotMatch(await owner.warnings(), /Kept/);

    const logo = site.add('<svg xmlns="http://www.w3.org/2000/svg"/>', { path: '/logo.svg' });
    await owner.unfold('logo and card back');
    await owner.fill('Address of your logo', logo);
    await owner.unfold('logo and card back');
    await owner.pick('iframe');
    assert.ok((await owner.snippet()).includes(`logo=${encodeURIComponent(logo)}`));
    assert.match(await owner.warnings(), /embed.html must be on 127.0.0.1/);
  });
});
