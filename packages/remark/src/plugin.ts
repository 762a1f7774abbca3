import path from 'node:path';
import { remembered } from '@msclint/core';
import {
  absolutePath,
  checkedConfig,
  type Config,
  defaultBaseline,
  findConfigFile,
  isInside,
  loadConfig,
  Project,
  relativePath,
  stampOf,
} from '@msclint/project';
import type { Root } from 'mdast';
import type { Processor } from 'unified';
import type { VFile } from 'vfile';
import { keepBareDirectivesAsText, useMscDirectives } from './directive-syntax.ts';
import { addMessage } from './messages.ts';
import { applyToTree } from './nodes.ts';
import { publishPage } from './publish.ts';

export interface Options extends Config {
  /** The address of a page, for links to its charts. The default is the relative path of its file. */
  readonly pageUrl?: (file: string) => string;
  /** With `false`, errors are fatal messages and are drawn, but nothing is thrown. */
  readonly fail?: boolean;
}

/** Checks the charts of a page, reports the findings as messages, and replaces the charts with figures. */
export default function remarkMsclint(
  this: Processor,
  options?: Options | null,
): (tree: Root, vfile: VFile) => undefined {
  const { pageUrl, fail = true, ...given } = options ?? {};
  const overrides = checkedConfig(given, 'The options of msclint/remark', absolutePath('.'));
  const projects = new Map<string, Project>();
  useMscDirectives(this);

  const projectOf = (vfile: VFile, file: string): Project => {
    const folder = path.dirname(file);
    const configFile = findConfigFile(folder);
    const home = configFile ? path.dirname(configFile) : isInside(vfile.cwd, file) ? vfile.cwd : folder;
    const baseline = defaultBaseline(configFile && home, folder, vfile.cwd);
    const key = [home, baseline, configFile && stampOf(configFile), vfile.path === undefined].join();
    return remembered(projects, key, () => {
      const config = { ...loadConfig(configFile).config, ...overrides };
      // Text that comes from no file stands alone, unless it is told where to look.
      const root = config.root ?? (vfile.path === undefined ? undefined : absolutePath(home));
      return new Project({ baseline, ...config, root, boundary: home, gitignore: true });
    });
  };

  return (tree, vfile) => {
    const file = absolutePath(vfile.cwd, vfile.path ?? 'document.md');
    const project = projectOf(vfile, file);
    const publication = publishPage(tree, file, String(vfile), {
      project,
      refresh: () => project.loadRoot(),
      pageUrl:
        pageUrl ??
        ((target, from) => relativePath(path.dirname(from), target).split('/').map(encodeURIComponent).join('/')),
    });
    if (publication) applyToTree(tree, publication);
    keepBareDirectivesAsText(tree);
    const messages = publication?.diagnostics.map((diagnostic) => addMessage(vfile, file, diagnostic));
    const firstError = messages?.find(({ fatal }) => fatal);
    if (firstError && fail) throw firstError;
  };
}
