import { marked, matching, named, prefixed, vendor } from './formats'

export const DATABASES = [
  vendor('databricks_token', 'Databricks token', prefixed('dapi dose', '{hex:32}')),
  vendor(
    'planetscale_token',
    'PlanetScale token or password',
    prefixed('pscale_tkn_ pscale_pw_ pscale_oauth_', '{any:43:32-72}'),
  ),
  vendor(
    'supabase_key',
    'Supabase key',
    prefixed('sbp_ sbp_oauth_ sbp_v0_', '{lower:40}'),
    prefixed('sb_secret_', '{url:31:28-48}'),
    prefixed('sb_publishable_', '{url:31:28-48}', 'low'),
  ),
  vendor(
    'neon_key',
    'Neon API key or password',
    prefixed('napi_', '{alnum:64}'),
    prefixed('npg_', '{alnum:12:12-16}'),
  ),
  vendor(
    'mongodb_atlas_key',
    'MongoDB Atlas key',
    prefixed('mdb_sa_sk_', '{url:40:30-60}'),
    named('atlas', '{uuid}'),
  ),
  vendor(
    'aiven_password',
    'Aiven password',
    prefixed('AVNS_', '{url:19:15-32}'),
    named('aiven', '{base64:370:370-372}'),
  ),
  vendor(
    'cockroachdb_api_key',
    'CockroachDB Cloud API key',
    prefixed('CCDB1_', '{alnum:22}_{alnum:40}'),
  ),
  vendor(
    'clickhouse_key',
    'ClickHouse Cloud key',
    prefixed('4b1d', '{alnum:38}', 'medium'),
    named('clickhouse', '4b1d{alnum:38}'),
  ),
  vendor(
    'confluent_key',
    'Confluent Cloud key',
    prefixed('cflt', '{base64:60}'),
    named('confluent', '{base64:64} {alnum:16}'),
  ),
  vendor(
    'elastic_api_key',
    'Elastic API key',
    prefixed('essu_', '{any:100:60-300}'),
    named('elastic', '{base64:58:56-60}'),
  ),
  vendor('algolia_api_key', 'Algolia API key', named('algolia', '{lower:32}', 'medium')),
  vendor('upstash_token', 'Upstash token', named('upstash', 'A{any:60:35-140} {uuid}')),
  vendor(
    'influxdb_token',
    'InfluxDB token',
    prefixed('apiv3_', '{url:86:80-100}'),
    named('influx', '{url:86}=='),
  ),
  vendor('astra_token', 'Astra DB token', prefixed('AstraCS:', '{alnum:24:20-64}:{hex:64}')),
  vendor('fauna_key', 'Fauna key', prefixed('fnAE fnAF fnAD', '{url:36}')),
  vendor('xata_api_key', 'Xata API key', prefixed('xau_', '{alnum:33:30-40}')),
  vendor('cloudinary_secret', 'Cloudinary API secret', named('cloudinary', '{url:27} {alnum:32}')),
  vendor('backblaze_key', 'Backblaze application key', named('backblaze b2_app', 'K{base64:30}')),
  vendor(
    'mapbox_token',
    'Mapbox token',
    prefixed('sk.eyJ tk.eyJ', '{url:70:40-300}.{url:22}'),
    prefixed('pk.eyJ', '{url:70:40-300}.{url:22}', 'low'),
  ),
  vendor('maxmind_license_key', 'MaxMind licence key', marked('{alnum:6}_{alnum:29}', '_mmk')),
  vendor(
    'rapidapi_key',
    'RapidAPI key',
    marked('{lower:10}msh{lower:15}p1{lower:5}', 'jsn', '{lower:12}'),
    named('rapidapi', '{url:50}'),
  ),
  vendor('apify_token', 'Apify token', prefixed('apify_api_', '{alnum:36:30-44}')),
  vendor('serpapi_key', 'SerpApi key', named('serpapi serp_api', '{hex:64}')),
  vendor('openweather_api_key', 'OpenWeather API key', named('openweather', '{hex:32}')),
  vendor('ipinfo_token', 'IPinfo token', named('ipinfo', '{hex:14}')),
  vendor(
    'adafruit_io_key',
    'Adafruit IO key',
    prefixed('aio_', '{alnum:28}'),
    named('adafruit', '{lower:32}'),
  ),
  vendor(
    'brave_search_api_key',
    'Brave Search API key',
    // Three letters also turn up in base64 and in names, so the key must stand apart and mix its cases.
    matching(
      ['bsa'],
      () => /(?<![\w+/-])BSA(?=[\w-]{0,39}[a-z])(?=[\w-]{0,39}[A-Z])[\w-]{24,40}(?![\w+/=-])/y,
      {
        yes: ['curl -H "X-Subscription-Token: «BSA{url:28}»"', 'Try «BSA{url:28}», please'],
        no: [
          '{base64:20}/BSA{alnum:28}+{base64:20}',
          'BSA_{upper:28}',
          'BSAlertPresentationControllerDelegate',
        ],
      },
    ),
  ),
  vendor('nats_seed', 'NATS NKey seed', prefixed('SUA SAA SOA', '{base32:55}')),
  vendor('wundergraph_api_key', 'WunderGraph Cosmo API key', prefixed('cosmo_', '{hex:32}')),
  vendor('settlemint_token', 'SettleMint token', prefixed('sm_pat_ sm_aat_ sm_sat_', '{alnum:16}')),
].flat()
