import type { VendorGuide } from '../../rule'

export const PRODUCTIVITY: Record<string, VendorGuide> = {
  atlassian_token: {
    revoke: 'Revoke it in the Atlassian account under Security, API tokens.',
    page: 'https://id.atlassian.com/manage-profile/security/api-tokens',
  },
  notion_token: {
    revoke: "Refresh the integration's secret in Notion's integration settings.",
    page: 'https://www.notion.so/profile/integrations',
  },
  linear_api_key: {
    revoke: 'Revoke it in Linear under Settings, Security & access.',
    page: 'https://linear.app/settings/account/security',
  },
  airtable_token: {
    revoke: "Delete it in Airtable's builder hub under Personal access tokens.",
    page: 'https://airtable.com/create/tokens',
  },
  asana_token: { revoke: "Delete it in Asana's developer console." },
  trello_token: { revoke: "Revoke it in Trello's account settings under Applications." },
  clickup_token: { revoke: 'Regenerate it in ClickUp under Settings, Apps.' },
  figma_token: { revoke: 'Revoke it in Figma under Settings, Security.' },
  postman_api_key: { revoke: "Delete it in Postman's settings under API keys." },
  dropbox_token: { revoke: 'Disconnect the app in Dropbox under Settings, Apps.' },
  salesforce_token: {
    revoke: "End the session or revoke the connected app's access in Salesforce Setup.",
  },
  zendesk_token: { revoke: 'Delete it in the Zendesk Admin Center under API tokens.' },
  freshdesk_api_key: { revoke: 'Reset it in Freshdesk under Profile settings.' },
  intercom_token: {
    revoke: "Regenerate it in the Developer Hub, on the app's Authentication page.",
  },
  typeform_token: { revoke: "Delete it in Typeform's account settings under Personal tokens." },
  contentful_token: { revoke: 'Revoke it in Contentful under CMA tokens or API keys.' },
  sanity_token: { revoke: 'Delete it in the Sanity project under API, Tokens.' },
  webflow_token: { revoke: "Revoke it in the site's settings under Apps & integrations." },
  readme_api_key: { revoke: 'Delete it in the ReadMe project under API Keys.' },
  frame_io_token: { revoke: 'Delete it on the Frame.io developer site under Tokens.' },
  adobe_secret: {
    revoke: "Delete the secret in the Adobe Developer Console, on the project's credential.",
  },
  beamer_api_key: { revoke: 'Delete it in Beamer under Settings, API.' },
  zapier_webhook: { revoke: 'Delete the Zap, or replace its trigger.' },
  ifttt_webhook: { revoke: "Regenerate the key in IFTTT's Webhooks settings." },
  lokalise_token: { revoke: 'Delete it in the Lokalise profile under API tokens.' },
  crowdin_token: { revoke: 'Revoke it in Crowdin under Account Settings, API.' },
  unsplash_key: { revoke: "Replace the application's keys on Unsplash's developer site." },
  canva_secret: {
    revoke: "Generate a new secret in Canva's Developer Portal, on the integration's page.",
  },
  zoho_token: { revoke: 'Revoke it in the Zoho account under Sessions, Connected Apps.' },
  intra42_secret: { revoke: "Replace it on the application's page in the 42 intranet." },
  cal_api_key: { revoke: 'Delete it in Cal.com under Settings, API keys.' },
}
