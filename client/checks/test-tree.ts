import * as vscode from 'vscode';
import { linesOf, problemsOf, tally } from '../../common/checks/summary';
import { traitsOf, type Case } from '../../common/config/cases';
import type { JsonDocument } from '../../common/config/document';
import type { Problem } from '../../common/base/problems';
import { pageName } from '../../common/pages/addresses';
import type { CheckResponse } from '../../common/protocol/daemon-pages';
import { rangeOf } from './problems';

/** One configuration in the Testing view, with an item for each check and viewport. */
export class TestTree implements vscode.Disposable {
  private readonly root: vscode.TestItem;
  private items: vscode.TestItem[] = [];

  constructor(
    private readonly uri: vscode.Uri,
    private readonly tests: vscode.TestController,
    private readonly profile: vscode.TestRunProfile,
  ) {
    this.root = tests.createTestItem(uri.toString(), vscode.workspace.asRelativePath(uri), uri);
  }

  /** A file that holds only regions is not listed. */
  list(cases: Case[], document: JsonDocument, problems: Problem[]): void {
    this.items = cases.map(({ check, index, name, owner }) => {
      // Results are kept by id, so a check that takes another's place must not inherit its pass.
      const id = `${index} ${name}`;
      // A screen reader would read a description in place of the label, so the viewport is part of the label.
      const traits = traitsOf(check, owner.viewport);
      const label = `${check.name ?? check.image ?? pageName(check.page!)}${traits && ` (${traits})`}`;
      const item = this.root.children.get(id) ?? this.tests.createTestItem(id, label, this.uri);
      item.label = label;
      item.range = rangeOf(document.locate(['checks', index]));
      return item;
    });
    this.root.children.replace(this.items);
    this.root.error = problems.at(0)?.message;
    if (cases.length || problems.length) this.tests.items.add(this.root);
    else this.dispose();
  }

  outdate(): void {
    if (this.items.length) this.tests.invalidateTestResults(this.root);
  }

  /** Answers with what ends the run. A run that ends without a response has no results. */
  start(isAutomatic: boolean, onStop: () => void): (response?: CheckResponse) => void {
    const { items, root } = this;
    if (!items.length) return () => {};
    const request = new vscode.TestRunRequest([root], undefined, this.profile, isAutomatic, true);
    // Results are not kept, since after a reload nothing tells whether they still hold.
    const run = this.tests.createTestRun(request, undefined, false);
    run.token.onCancellationRequested(onStop);
    for (const item of items) run.started(item);
    return (response) => {
      if (response) items.forEach((item, index) => this.report(run, item, response, index));
      run.end();
    };
  }

  dispose(): void {
    this.tests.items.delete(this.root.id);
  }

  private report(run: vscode.TestRun, item: vscode.TestItem, { results, problems }: CheckResponse, index: number) {
    const result = results.at(index);
    const messages = (result ? problemsOf(result) : problems).map(({ message, range }) =>
      Object.assign(new vscode.TestMessage(message), { location: new vscode.Location(this.uri, rangeOf(range)) }),
    );
    if (result) run.appendOutput(`${linesOf(result, this.root.label).join('\r\n')}\r\n`, undefined, item);
    if (!result || tally([result]).error) run.errored(item, messages, result?.ms);
    else if (messages.length) run.failed(item, messages, result.ms);
    else run.passed(item, result.ms);
  }
}
