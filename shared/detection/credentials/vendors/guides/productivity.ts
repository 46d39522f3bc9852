import type { VendorGuide } from '../../rule'

export const PRODUCTIVITY: Record<string, VendorGuide> = {
  atlassian_token: {
    title: 'Atlassian API token',
    revoke: 'Revoke it in the Atlassian account under Security, API tokens.',
    page: 'https://id.atlassian.com/manage-profile/security/api-tokens',
  },
  notion_token: {
    title: 'Notion token',
    revoke: "Refresh the integration's secret in Notion's integration settings.",
    page: 'https://www.notion.so/profile/integrations',
  },
  linear_api_key: {
    title: 'Linear API key',
    revoke: 'Revoke it in Linear under Settings, Security & access.',
    page: 'https://linear.app/settings/account/security',
  },
  airtable_token: {
    title: 'Airtable token',
    revoke: "Delete it in Airtable's builder hub under Personal access tokens.",
    page: 'https://airtable.com/create/tokens',
  },
  asana_token: {
    title: 'Asana token',
    revoke: "Delete it in Asana's developer console.",
  },
  trello_token: {
    title: 'Trello token',
    revoke: "Revoke it in Trello's account settings under Applications.",
  },
  clickup_token: {
    title: 'ClickUp token',
    revoke: 'Regenerate it in ClickUp under Settings, Apps.',
  },
  figma_token: {
    title: 'Figma token',
    revoke: 'Revoke it in Figma under Settings, Security.',
  },
  postman_api_key: {
    title: 'Postman API key',
    revoke: "Delete it in Postman's settings under API keys.",
  },
  dropbox_token: {
    title: 'Dropbox token',
    revoke: 'Disconnect the app in Dropbox under Settings, Apps.',
  },
  salesforce_token: {
    title: 'Salesforce token',
    revoke: "End the session or revoke the connected app's access in Salesforce Setup.",
  },
  zendesk_token: {
    title: 'Zendesk API token',
    revoke: 'Delete it in the Zendesk Admin Center under API tokens.',
  },
  freshdesk_api_key: {
    title: 'Freshdesk API key',
    revoke: 'Reset it in Freshdesk under Profile settings.',
  },
  intercom_token: {
    title: 'Intercom token',
    revoke: "Regenerate it in the Developer Hub, on the app's Authentication page.",
  },
  typeform_token: {
    title: 'Typeform token',
    revoke: "Delete it in Typeform's account settings under Personal tokens.",
  },
  contentful_token: {
    title: 'Contentful token',
    revoke: 'Revoke it in Contentful under CMA tokens or API keys.',
  },
  sanity_token: {
    title: 'Sanity token',
    revoke: 'Delete it in the Sanity project under API, Tokens.',
  },
  webflow_token: {
    title: 'Webflow token',
    revoke: "Revoke it in the site's settings under Apps & integrations.",
  },
  readme_api_key: {
    title: 'ReadMe API key',
    revoke: 'Delete it in the ReadMe project under API Keys.',
  },
  frame_io_token: {
    title: 'Frame.io token',
    revoke: 'Delete it on the Frame.io developer site under Tokens.',
  },
  adobe_secret: {
    title: 'Adobe client secret',
    revoke: "Delete the secret in the Adobe Developer Console, on the project's credential.",
  },
  beamer_api_key: {
    title: 'Beamer API key',
    revoke: 'Delete it in Beamer under Settings, API.',
  },
  zapier_webhook: {
    title: 'Zapier webhook',
    revoke: 'Delete the Zap, or replace its trigger.',
  },
  ifttt_webhook: {
    title: 'IFTTT webhook key',
    revoke: "Regenerate the key in IFTTT's Webhooks settings.",
  },
  lokalise_token: {
    title: 'Lokalise token',
    revoke: 'Delete it in the Lokalise profile under API tokens.',
  },
  crowdin_token: {
    title: 'Crowdin token',
    revoke: 'Revoke it in Crowdin under Account Settings, API.',
  },
  unsplash_key: {
    title: 'Unsplash key',
    revoke: "Replace the application's keys on Unsplash's developer site.",
  },
  canva_secret: {
    title: 'Canva client secret',
    revoke: "Generate a new secret in Canva's Developer Portal, on the integration's page.",
  },
  zoho_token: {
    title: 'Zoho OAuth token',
    revoke: 'Revoke it in the Zoho account under Sessions, Connected Apps.',
  },
  intra42_secret: {
    title: '42 Intra client secret',
    revoke: "Replace it on the application's page in the 42 intranet.",
  },
  cal_api_key: {
    title: 'Cal.com API key',
    revoke: 'Delete it in Cal.com under Settings, API keys.',
  },
}
