/** Pages that are read for their figures. On all others, the source comes first. */
const FOLDED = /\/content\/docs\/(?:example\/|index\.mdx$)/;

function isChart({ type, lang, name }) {
  return type === 'code' ? lang === 'msc' || lang === 'mermaid' : type === 'containerDirective' && name === 'msc';
}

function chartsIn(node) {
  return isChart(node) ? [node] : (node.children ?? []).flatMap(chartsIn);
}

function folded(code) {
  const summary = { type: 'paragraph', data: { hName: 'summary' }, children: [{ type: 'text', value: 'Source' }] };
  return { type: 'blockquote', data: { hName: 'details' }, children: [summary, code] };
}

const plugin = {
  name: 'chart-sources',
  options: { position: true },
  before(tree, context) {
    for (const chart of chartsIn(tree)) {
      const { start, end } = chart.position;
      const code = { type: 'code', lang: 'text', meta: 'wrap', value: context.source.slice(start.offset, end.offset) };
      if (FOLDED.test(context.fileURL.pathname)) context.insertAfter(chart, folded(code));
      else context.insertBefore(chart, code);
    }
  },
};

/** Shows each chart's Markdown beside its figure. List it after msclint, so that it runs before the charts are replaced. */
export function chartSources() {
  return {
    name: 'chart-sources',
    hooks: {
      'astro:config:setup': ({ config }) => {
        config.markdown.processor.options.mdastPlugins.unshift(plugin);
      },
    },
  };
}
