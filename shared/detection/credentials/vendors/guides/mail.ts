import type { VendorGuide } from '../../rule'

export const MAIL: Record<string, VendorGuide> = {
  sendgrid_api_key: {
    revoke: 'Delete it in SendGrid under Settings, API Keys.',
    page: 'https://app.sendgrid.com/settings/api_keys',
  },
  mailgun_api_key: {
    revoke: 'Delete it in Mailgun under API Security.',
    page: 'https://app.mailgun.com/settings/api_security',
  },
  mailchimp_api_key: {
    revoke: 'Revoke it in Mailchimp under Extras, API keys.',
    page: 'https://admin.mailchimp.com/account/api/',
  },
  brevo_api_key: { revoke: 'Delete it in Brevo under SMTP & API.' },
  postmark_token: { revoke: 'Delete it in Postmark, on the API Tokens tab.' },
  resend_api_key: {
    revoke: 'Remove it in Resend under API Keys.',
    page: 'https://resend.com/api-keys',
  },
  mailersend_token: { revoke: 'Delete it in MailerSend under API tokens.' },
  mailjet_key: { revoke: 'Reset the secret key in Mailjet under API Key Management.' },
  sparkpost_api_key: { revoke: 'Delete it in SparkPost under API Keys.' },
  klaviyo_api_key: { revoke: 'Delete it in Klaviyo under Settings, API keys.' },
  hubspot_token: { revoke: "Rotate it in HubSpot, on the private app's Auth tab." },
  customer_io_key: { revoke: 'Delete it in Customer.io under API Credentials.' },
  nylas_api_key: { revoke: 'Delete it in the Nylas Dashboard under API Keys.' },
}
