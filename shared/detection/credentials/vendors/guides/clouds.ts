import type { VendorGuide } from '../../rule'

export const CLOUDS: Record<string, VendorGuide> = {
  aws_access_key: {
    revoke: "Deactivate and delete the key in IAM, under the user's Security credentials.",
    page: 'https://console.aws.amazon.com/iam/home#/security_credentials',
  },
  aws_secret_key: {
    revoke: "Deactivate and delete the key in IAM, under the user's Security credentials.",
    page: 'https://console.aws.amazon.com/iam/home#/security_credentials',
  },
  google_api_key: {
    revoke: 'Delete it in the Google Cloud console under APIs & Services, Credentials.',
    page: 'https://console.cloud.google.com/apis/credentials',
  },
  aws_session_token: {
    revoke: "It expires by itself; to end it sooner, revoke the role's active sessions in IAM.",
  },
  aws_bedrock_key: {
    revoke:
      'Delete it in the Bedrock console under API keys; a short-term key ends with its session.',
  },
  aws_appsync_key: { revoke: "Delete it in the AppSync console, in the API's settings." },
  amazon_mws_token: {
    revoke: "Withdraw the developer's access in Seller Central under Manage Your Apps.",
  },
  amazon_oauth_secret: {
    revoke: 'Reset the secret of the security profile in the Amazon developer console.',
  },
  google_oauth_secret: {
    revoke:
      "Disable and delete the secret in the Google Cloud console, on the OAuth client's page.",
    page: 'https://console.cloud.google.com/apis/credentials',
  },
  google_oauth_token: {
    revoke:
      "Remove the app's access in the Google Account's third-party connections, or run gcloud auth revoke.",
    page: 'https://myaccount.google.com/connections',
  },
  google_storage_key: {
    revoke: 'Deactivate the key in Cloud Storage under Settings, Interoperability.',
  },
  firebase_server_key: {
    revoke:
      'Delete the server key in the Firebase console under Project settings, Cloud Messaging.',
  },
  azure_storage_key: {
    revoke: "Rotate it in the Azure portal, under the storage account's Access keys.",
    page: 'https://portal.azure.com',
  },
  azure_shared_access_key: {
    revoke:
      "Regenerate it in the Azure portal, under the resource's Shared access policies or Keys.",
    page: 'https://portal.azure.com',
  },
  azure_sas_token: { revoke: 'Rotate the key that signed it, or delete its stored access policy.' },
  azure_client_secret: {
    revoke: "Delete it in Entra ID, under the app registration's Certificates & secrets.",
    page: 'https://entra.microsoft.com',
  },
  azure_service_key: {
    revoke: "Regenerate it in the Azure portal, on the resource's Keys page.",
    page: 'https://portal.azure.com',
  },
  azure_devops_token: {
    revoke: 'Revoke it in Azure DevOps under User settings, Personal access tokens.',
  },
  alibaba_access_key: {
    revoke: 'Disable and delete it in the RAM console under AccessKeys.',
    page: 'https://ram.console.aliyun.com/manage/ak',
  },
  tencent_cloud_key: { revoke: 'Disable and delete it in Cloud Access Management under API Keys.' },
  volcengine_key: { revoke: "Disable and delete it in the Volcengine console's key management." },
  yandex_cloud_key: {
    revoke:
      "Delete the service account's key in the Yandex Cloud console, or revoke the token in Yandex ID.",
  },
  ibm_cloud_key: {
    revoke: 'Delete it in IBM Cloud under Manage, Access (IAM), API keys.',
    page: 'https://cloud.ibm.com/iam/apikeys',
  },
  digitalocean_token: {
    revoke: 'Delete it in the DigitalOcean control panel under API.',
    page: 'https://cloud.digitalocean.com/account/api/tokens',
  },
  cloudflare_token: {
    revoke: 'Roll or delete it in the Cloudflare dashboard under My Profile, API Tokens.',
    page: 'https://dash.cloudflare.com/profile/api-tokens',
  },
  heroku_api_key: {
    revoke: "Regenerate it in Heroku's account settings, or run heroku authorizations:revoke.",
    page: 'https://dashboard.heroku.com/account/applications',
  },
  vercel_token: {
    revoke:
      "Delete it in Vercel's account settings under Tokens, or rotate it in the store or integration.",
    page: 'https://vercel.com/account/tokens',
  },
  netlify_token: {
    revoke: 'Revoke it in Netlify under User settings, Applications.',
    page: 'https://app.netlify.com/user/applications',
  },
  flyio_token: {
    revoke: "Run fly tokens revoke, or delete it on the Fly.io dashboard's Tokens page.",
  },
  render_api_key: { revoke: 'Revoke it in Render under Account settings, API Keys.' },
  railway_token: {
    revoke: "Delete it in Railway, under Tokens in the account's or project's settings.",
    page: 'https://railway.com/account/tokens',
  },
  deno_token: { revoke: "Delete it in Deno Deploy's settings under Access Tokens." },
  linode_token: {
    revoke: 'Revoke it in Cloud Manager under API Tokens.',
    page: 'https://cloud.linode.com/profile/tokens',
  },
  vultr_api_key: { revoke: 'Regenerate or delete it in Vultr under Account, API.' },
  hetzner_token: {
    revoke: "Delete it in the Hetzner Console, under the project's Security, API tokens.",
  },
  scaleway_key: { revoke: 'Delete it in the Scaleway console under IAM, API keys.' },
  scalingo_token: { revoke: "Delete it in Scalingo's account settings under API tokens." },
  fastly_token: { revoke: 'Revoke it in Fastly under Account, API tokens.' },
  akamai_token: {
    revoke: 'Deactivate the credential in Control Center under Identity and Access Management.',
  },
  openshift_token: { revoke: 'Run oc logout, or delete its UserOAuthAccessToken.' },
  upcloud_token: { revoke: 'Delete it in the UpCloud control panel under API tokens.' },
  exoscale_key: { revoke: 'Delete it in the Exoscale portal under IAM, Keys.' },
  val_town_token: { revoke: "Delete it in Val Town's settings under API Tokens." },
  zuplo_api_key: {
    revoke: "Delete it in the Zuplo portal, or with the API's owner who issued it.",
  },
}
