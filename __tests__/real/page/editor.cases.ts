import { describe, expect, test } from '@jest/globals';
import { section, visit } from '../../support/browser.js';
import { cli } from '../../support/cli.js';
import { Project } from '../../support/project.js';
import { secondTimeLucky, startPage } from '../../support/ui.js';

async function openEditor(project: Project) {
  const page = await visit((await startPage(project)).url);
  await page.getByRole('link', { name: 'Loopfile', exact: true }).click();
  const save = page.getByRole('button', { name: 'Save', exact: true });
  return { page, save, area: page.getByRole('textbox', { name: 'Loopfile' }) };
}

describe('the editor', () => {
  test('points at an error, and shows the plan once it is fixed', async () => {
    const project = secondTimeLucky();
    const sound = project.read('loopseal.yaml');
    project.write({ 'loopseal.yaml': sound.replace('after: fix', 'after: fixx') });
    const { page, save } = await openEditor(project);

    expect(await section(page, '1 problem').innerText()).toContain('Did you mean "fix"?');
    await page.getByRole('button', { name: /^Line/ }).click();
    await page.keyboard.press('End');
    await page.keyboard.press('Backspace');
    await section(page, 'Plan').getByText('fix → test').waitFor();
    await save.click();

    await page.getByRole('button', { name: 'Saved' }).waitFor();
    expect(project.read('loopseal.yaml')).toBe(sound);
  });

  test('starts a new loopfile from a template', async () => {
    const project = new Project({ 'go.mod': 'module sample\n' });
    const { page, save } = await openEditor(project);

    await page.getByLabel('Template').selectOption('fix-tests');
    await page.getByRole('button', { name: 'Use template' }).click();
    await save.click();

    await page.getByRole('button', { name: 'Saved' }).waitFor();
    expect(project.read('loopseal.yaml')).toContain('go test');
    expect((await cli(project, ['validate'])).code).toBe(0);
  });

  test('does not save over an edit made elsewhere', async () => {
    const project = secondTimeLucky();
    const { page, save, area } = await openEditor(project);
    const opened = await area.inputValue();

    project.write({ 'loopseal.yaml': `# theirs\n${opened}` });
    await area.fill(`# mine\n${opened}`);
    await save.click();

    expect(await page.getByRole('alert').innerText()).toContain('has changed on disk');
    expect(project.read('loopseal.yaml')).toContain('# theirs');
  });
});
