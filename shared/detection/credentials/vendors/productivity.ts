import { inUrl, matching, named, prefixed, vendor } from './formats'

export const PRODUCTIVITY = [
  vendor(
    'atlassian_token',
    prefixed('ATATT3 ATCTT3', '{any:186:100-400}'),
    named('atlassian jira confluence', '{alnum:24} {base64:44}'),
  ),
  vendor('notion_token', prefixed('ntn_', '{alnum:46:40-56}'), prefixed('secret_', '{alnum:43}')),
  vendor(
    'linear_api_key',
    prefixed('lin_api_ lin_oauth_', '{alnum:40:32-72}'),
    named('linear', '{hex:32}'),
  ),
  vendor(
    'airtable_token',
    matching(['pat'], () => /(?<![A-Za-z0-9])pat[A-Za-z0-9]{14}\.[0-9a-f]{64}(?!\w)/y, {
      yes: ['Use «pat{alnum:14}.{hex:64}»'],
      no: ['patchedDependency.{hex:40}'],
    }),
    named('airtable', '{alnum:17}'),
  ),
  vendor(
    'asana_token',
    named(
      'asana',
      '{digits:1}/{digits:16}:{hex:32} {digits:1}/{digits:16}/{digits:16}:{hex:32} {alnum:32}',
    ),
  ),
  vendor('trello_token', prefixed('ATTA', '{HEX:72}'), named('trello', '{alnum:64:32-64}')),
  vendor('clickup_token', prefixed('pk_', '{digits:8:5-10}_{upper:32}')),
  vendor(
    'figma_token',
    prefixed('figd_ figu_ figo_ figr_', '{url:40:36-60}'),
    named('figma', '{digits:6:4-7}-{uuid}'),
  ),
  vendor(
    'postman_api_key',
    prefixed('PMAK-', '{HEX:24}-{HEX:34}'),
    prefixed('PMAT-', '{upper:26}'),
  ),
  vendor(
    'dropbox_token',
    prefixed('sl. sl.u.', '{url:136:77-2000}'),
    named('dropbox', '{url:64} {lower:15}'),
  ),
  vendor(
    'salesforce_token',
    matching(['00d'], () => /(?<!\w)00D[A-Za-z0-9]{12}![\w.-]{80,400}(?<!\.)/y, {
      yes: ['sid=«00D{alnum:12}!{alnum:96}»'],
      no: ['org 00D{alnum:12}!'],
    }),
    prefixed('5Aep861', '{any:80:60-120}'),
    named('salesforce', '{HEX:64}'),
  ),
  vendor('zendesk_token', named('zendesk', '{alnum:40}')),
  vendor('freshdesk_api_key', named('freshdesk', '{alnum:20:18-22}')),
  vendor('intercom_token', prefixed('dG9rO', '{base64:54:50-56}'), named('intercom', '{any:60}')),
  vendor('typeform_token', prefixed('tfp_', '{any:59:40-70}')),
  vendor(
    'contentful_token',
    prefixed('CFPAT-', '{url:43:40-64}'),
    named('contentful', '{url:43} {hex:64}', 'medium'),
  ),
  vendor('sanity_token', named('sanity', 'sk{alnum:178:52-200}')),
  vendor('webflow_token', named('webflow', '{hex:64}')),
  vendor('readme_api_key', prefixed('rdme_', '{lower:70}')),
  vendor('frame_io_token', prefixed('fio-u-', '{url:64}')),
  vendor('adobe_secret', prefixed('p8e-', '{url:32}'), named('adobe', '{hex:32}')),
  vendor('beamer_api_key', named('beamer', 'b_{any:44}')),
  vendor(
    'zapier_webhook',
    inUrl('hooks.zapier.com/hooks/catch/', '{digits:7:4-10}/{lower:7:5-32}'),
  ),
  vendor(
    'ifttt_webhook',
    matching(
      ['maker.ifttt'],
      () => /maker\.ifttt\.com\/trigger\/[\w/-]{1,80}\/with\/key\/(?<value>[\w-]{20,50})(?![\w-])/y,
      {
        yes: ['https://maker.ifttt.com/trigger/door/with/key/«{url:22}»'],
        no: ['https://maker.ifttt.com/trigger/door/with/key/KEY'],
      },
    ),
  ),
  vendor('lokalise_token', named('lokalise', '{hex:40}')),
  vendor('crowdin_token', named('crowdin', '{hex:80}')),
  vendor('unsplash_key', named('unsplash', '{url:43} {hex:64}')),
  vendor('canva_secret', prefixed('cnvca', '{url:51}')),
  vendor('zoho_token', prefixed('1000.', '{hex:32}.{hex:32}')),
  vendor('intra42_secret', prefixed('s-s4t2ud- s-s4t2af-', '{HEX:64}')),
  vendor('cal_api_key', prefixed('cal_live_', '{hex:32}')),
].flat()
