import type { VendorGuide } from '../../rule'

export const DATABASES: Record<string, VendorGuide> = {
  databricks_token: {
    revoke:
      'Revoke it in Databricks under Settings, Developer, Access tokens, or delete the OAuth secret.',
  },
  planetscale_token: {
    revoke: "Delete it in PlanetScale, under Service tokens or the database's Passwords.",
  },
  supabase_key: {
    revoke: "Revoke it in Supabase, under the account's Access Tokens or the project's API Keys.",
    page: 'https://supabase.com/dashboard/account/tokens',
  },
  neon_key: { revoke: "Revoke the key, or reset the role's password, in the Neon Console." },
  mongodb_atlas_key: {
    revoke: "Delete it in Atlas, under the organisation's API keys or service accounts.",
  },
  aiven_password: { revoke: "Reset the service user's credentials in the Aiven Console." },
  cockroachdb_api_key: { revoke: "Delete it in the Cloud Console, on the service account's page." },
  clickhouse_key: { revoke: 'Delete it in the ClickHouse Cloud console under API Keys.' },
  confluent_key: { revoke: 'Delete it in Confluent Cloud under API keys.' },
  elastic_api_key: { revoke: 'Invalidate it in Kibana or Elastic Cloud under API keys.' },
  algolia_api_key: { revoke: 'Regenerate or delete it in Algolia under API Keys.' },
  upstash_token: { revoke: "Reset the database's credentials in the Upstash console." },
  influxdb_token: { revoke: 'Delete it in InfluxDB under API Tokens.' },
  astra_token: { revoke: 'Delete it in the Astra Portal under Tokens.' },
  fauna_key: { revoke: "Delete the key's document from the database." },
  xata_api_key: { revoke: "Delete it in Xata's settings under API Keys." },
  cloudinary_secret: { revoke: 'Disable the key in Cloudinary under Settings, API Keys.' },
  backblaze_key: { revoke: 'Delete it in Backblaze under Application Keys.' },
  mapbox_token: { revoke: "Delete it on the Mapbox account's Tokens page." },
  maxmind_license_key: { revoke: 'Remove it in the MaxMind account under Manage License Keys.' },
  rapidapi_key: { revoke: "Delete it on the app's Authorization page in RapidAPI." },
  apify_token: { revoke: 'Delete it in Apify Console under Settings, API & Integrations.' },
  serpapi_key: { revoke: "Regenerate it on SerpApi's API key page." },
  openweather_api_key: { revoke: 'Delete it in the OpenWeather account under API keys.' },
  ipinfo_token: { revoke: 'Replace it in the IPinfo dashboard.' },
  adafruit_io_key: { revoke: 'Regenerate it in Adafruit IO under My Key.' },
  brave_search_api_key: {
    revoke: 'Delete it in the Brave Search API dashboard under API Keys.',
    page: 'https://api-dashboard.search.brave.com/app/keys',
  },
  nats_seed: { revoke: 'Revoke the user or remove the signing key with nsc, and make a new key.' },
  wundergraph_api_key: { revoke: 'Delete it in Cosmo Studio under API Keys.' },
  settlemint_token: {
    revoke: "Delete it in SettleMint, under the account's or application's access tokens.",
  },
}
