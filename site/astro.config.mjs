import starlight from '@astrojs/starlight';
import { defineConfig } from 'astro/config';
import msclint from 'msclint/astro';
import { chartSources } from './src/chart-sources.js';

const group = (label, directory) => ({ label, items: [{ autogenerate: { directory } }] });

export default defineConfig({
  integrations: [
    starlight({
      title: 'msclint',
      customCss: ['./src/site.css'],
      sidebar: [
        group('Guides', 'guides'),
        group('Example: a parcel locker', 'example'),
        group('Real protocols', 'protocols'),
        group('Other notations', 'notations'),
        group('Rules', 'rules'),
        group('Reference', 'reference'),
      ],
    }),
    msclint(),
    chartSources(),
  ],
});
