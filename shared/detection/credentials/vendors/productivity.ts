import { inUrl, matching, named, prefixed, vendor } from './formats'

export const PRODUCTIVITY = [
  vendor(
    'atlassian_token',
    'Atlassian API token',
    prefixed('ATATT3 ATCTT3', '{any:186:100-400}'),
    named('atlassian jira confluence', '{alnum:24} {base64:44}'),
  ),
  vendor(
    'notion_token',
    'Notion token',
    prefixed('ntn_', '{alnum:46:40-56}'),
    prefixed('secret_', '{alnum:43}'),
  ),
  vendor(
    'linear_api_key',
    'Linear API key',
    prefixed('lin_api_ lin_oauth_', '{alnum:40:32-72}'),
    named('linear', '{hex:32}'),
  ),
  vendor(
    'airtable_token',
    'Airtable token',
    matching(['pat'], () => /(?<![A-Za-z0-9])pat[A-Za-z0-9]{14}\.[0-9a-f]{64}(?!\w)/y, {
      yes: ['Use «pat{alnum:14}.{hex:64}»'],
      no: ['patchedDependency.{hex:40}'],
    }),
    named('airtable', '{alnum:17}'),
  ),
  vendor(
    'asana_token',
    'Asana token',
    named(
      'asana',
      '{digits:1}/{digits:16}:{hex:32} {digits:1}/{digits:16}/{digits:16}:{hex:32} {alnum:32}',
    ),
  ),
  vendor(
    'trello_token',
    'Trello token',
    prefixed('ATTA', '{HEX:72}'),
    named('trello', '{alnum:64:32-64}'),
  ),
  vendor('clickup_token', 'ClickUp token', prefixed('pk_', '{digits:8:5-10}_{upper:32}')),
  vendor(
    'figma_token',
    'Figma token',
    prefixed('figd_ figu_ figo_ figr_', '{url:40:36-60}'),
    named('figma', '{digits:6:4-7}-{uuid}'),
  ),
  vendor(
    'postman_api_key',
    'Postman API key',
    prefixed('PMAK-', '{HEX:24}-{HEX:34}'),
    prefixed('PMAT-', '{upper:26}'),
  ),
  vendor(
    'dropbox_token',
    'Dropbox token',
    prefixed('sl. sl.u.', '{url:136:77-2000}'),
    named('dropbox', '{url:64} {lower:15}'),
  ),
  vendor(
    'salesforce_token',
    'Salesforce token',
    matching(['00d'], () => /(?<!\w)00D[A-Za-z0-9]{12}![\w.-]{80,400}(?<!\.)/y, {
      yes: ['sid=«00D{alnum:12}!{alnum:96}»'],
      no: ['org 00D{alnum:12}!'],
    }),
    prefixed('5Aep861', '{any:80:60-120}'),
    named('salesforce', '{HEX:64}'),
  ),
  vendor('zendesk_token', 'Zendesk API token', named('zendesk', '{alnum:40}')),
  vendor('freshdesk_api_key', 'Freshdesk API key', named('freshdesk', '{alnum:20:18-22}')),
  vendor(
    'intercom_token',
    'Intercom token',
    prefixed('dG9rO', '{base64:54:50-56}'),
    named('intercom', '{any:60}'),
  ),
  vendor('typeform_token', 'Typeform token', prefixed('tfp_', '{any:59:40-70}')),
  vendor(
    'contentful_token',
    'Contentful token',
    prefixed('CFPAT-', '{url:43:40-64}'),
    named('contentful', '{url:43} {hex:64}', 'medium'),
  ),
  vendor('sanity_token', 'Sanity token', named('sanity', 'sk{alnum:178:52-200}')),
  vendor('webflow_token', 'Webflow token', named('webflow', '{hex:64}')),
  vendor('readme_api_key', 'ReadMe API key', prefixed('rdme_', '{lower:70}')),
  vendor('frame_io_token', 'Frame.io token', prefixed('fio-u-', '{url:64}')),
  vendor(
    'adobe_secret',
    'Adobe client secret',
    prefixed('p8e-', '{url:32}'),
    named('adobe', '{hex:32}'),
  ),
  vendor('beamer_api_key', 'Beamer API key', named('beamer', 'b_{any:44}')),
  vendor(
    'zapier_webhook',
    'Zapier webhook',
    inUrl('hooks.zapier.com/hooks/catch/', '{digits:7:4-10}/{lower:7:5-32}'),
  ),
  vendor(
    'ifttt_webhook',
    'IFTTT webhook key',
    matching(
      ['maker.ifttt'],
      () => /maker\.ifttt\.com\/trigger\/[\w/-]{1,80}\/with\/key\/(?<value>[\w-]{20,50})(?![\w-])/y,
      {
        yes: ['https://maker.ifttt.com/trigger/door/with/key/«{url:22}»'],
        no: ['https://maker.ifttt.com/trigger/door/with/key/KEY'],
      },
    ),
  ),
  vendor('lokalise_token', 'Lokalise token', named('lokalise', '{hex:40}')),
  vendor('crowdin_token', 'Crowdin token', named('crowdin', '{hex:80}')),
  vendor('unsplash_key', 'Unsplash key', named('unsplash', '{url:43} {hex:64}')),
  vendor('canva_secret', 'Canva client secret', prefixed('cnvca', '{url:51}')),
  vendor('zoho_token', 'Zoho OAuth token', prefixed('1000.', '{hex:32}.{hex:32}')),
  vendor('intra42_secret', '42 Intra client secret', prefixed('s-s4t2ud- s-s4t2af-', '{HEX:64}')),
  vendor('cal_api_key', 'Cal.com API key', prefixed('cal_live_', '{hex:32}')),
].flat()
