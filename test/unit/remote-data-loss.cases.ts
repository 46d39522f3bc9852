// One command a line. They are only ever judged, never run.

export const ASKED = {
  force_push: `
    git push origin main --force
    git -C src push -uf origin fix
    git push origin +HEAD:refs/heads/main
    git push --mirror backup
    git push --force-with-lease origin release/2
    git push --force-with-lease --all`,
  remote_branch_delete: `
    git push -d origin v1.0
    git push origin :fix
    git push --prune origin`,
  database_drop: `
    psql -h db1 -U me -c 'DROP DATABASE shop'
    psql --command="drop schema public cascade"
    psql -c 'DELETE FROM "users" WHERE 1=1'
    psql -c "DELETE FROM users WHERE id = 1 OR 'a' = 'a'"
    psql -c "UPDATE users SET note = 'where'"
    psql -c "UPDATE users SET a = (SELECT b FROM c WHERE d = 1)"
    psql -c "ALTER TABLE users DROP COLUMN email"
    psql -c "DROP/**/TABLE users"
    psql -f wipe.sql
    psql < wipe.sql
    psql -c "$(cat wipe.sql)"
    cat wipe.sql | mysql shop
    mysql -e "source wipe.sql"
    mysql -uroot -e"TRUNCATE TABLE users"
    echo "DROP TABLE users;" | mariadb shop
    docker exec -i db psql -U me < wipe.sql
    docker compose exec db psql -c "TRUNCATE users"
    sqlite3 -header data/dev.sqlite "DROP TABLE users"
    sqlcmd -Q "DROP DATABASE [shop]"
    cqlsh -e "DROP KEYSPACE shop"
    clickhouse-client --query "ALTER TABLE a DROP PARTITION 2020"
    snowsql -q "DROP WAREHOUSE main"
    snow sql -q "drop database shop"
    bq query "DELETE FROM shop.users WHERE true"
    bq rm -r -f shop
    wrangler d1 execute shop --remote --command "DROP TABLE users"
    cypher-shell "MATCH (n) DETACH DELETE n"
    mongosh shop --eval "db.dropDatabase()"
    mongo --eval 'db.getCollection("users").deleteMany({})'
    mongorestore --drop dump
    pg_restore --clean -d shop dump
    python -c "import sqlite3; sqlite3.connect('data/dev.sqlite').execute('DROP TABLE users')"
    node -e "new (require('pg').Client)().query('TRUNCATE users')"
    python manage.py shell -c "User.objects.all().delete()"
    heroku run rails runner User.delete_all
    sudo -u postgres dropdb shop
    mysqladmin -f drop shop
    redis-cli -h db1 -n 2 FLUSHDB
    redis-cli keys '*' | xargs redis-cli del
    redis-cli eval "return redis.call('del', unpack(redis.call('keys', '*')))" 0
    etcdctl del "" --prefix`,
  database_reset: `
    pnpm prisma db push --force-reset
    yarn prisma migrate reset
    bundle exec rake db:drop db:create
    bin/rails db:schema:load
    python3 manage.py migrate shop zero
    php bin/console doctrine:database:drop --force
    python -m alembic downgrade base
    npx sequelize-cli db:migrate:undo:all
    mix ecto.reset
    flyway -url=jdbc:h2:a clean
    dotnet ef database drop -f
    npm run db:reset`,
  cloud_delete: `
    aws --region eu-west-1 rds delete-db-instance --db-instance-identifier shop
    aws dynamodb delete-table --table-name logs
    aws cloudformation delete-stack --stack-name shop
    aws ecr batch-delete-image --repository-name shop
    aws iam delete-user --user-name me
    gcloud --project shop compute instances delete web
    gcloud --quiet sql instances delete shop
    gcloud run services delete web
    gcloud projects delete shop
    az vm delete -g shop -n web --yes
    az sql db delete --name shop
    doctl compute droplet delete 1
    hcloud server delete web
    oci compute instance terminate --instance-id 1
    Remove-AzResourceGroup -Name shop -Force`,
  hosting_delete: `
    heroku apps:destroy shop --confirm shop
    flyctl apps destroy shop
    vercel remove shop --yes
    vercel env rm API production
    netlify sites:delete 1
    railway volume delete
    wrangler r2 bucket delete shop
    wrangler kv:namespace delete --binding A
    firebase firestore:delete --all-collections
    supabase db reset --linked
    supabase projects delete shop
    turso db destroy shop`,
  infrastructure_destroy: `
    terraform apply -destroy
    tofu apply -auto-approve
    terraform state rm aws_instance.web
    terragrunt run-all destroy
    pulumi -s prod destroy
    pulumi stack rm prod
    npx cdk destroy --all
    serverless remove --stage prod
    vagrant destroy -f`,
  cluster_delete: `
    kubectl delete namespace shop
    kubectl delete pods --all -n shop
    kubectl delete -f deploy/a.yml
    kubectl drain node1
    kubectl scale deploy web --replicas 0
    microk8s kubectl delete pv data
    oc delete project shop
    helm -n shop delete web
    eksctl delete cluster --name shop
    argocd app delete shop`,
  container_delete: `
    docker volume prune -f
    docker --context prod volume rm data
    docker compose -f a.yml down --volumes --remove-orphans
    docker-compose down -v
    docker image prune -af
    docker ps -aq | xargs docker rm -f
    podman system reset
    docker kill $(docker ps -q)
    docker stack rm shop`,
  object_store_delete: `
    aws s3 rb s3://shop --force
    aws s3 sync out s3://shop --delete
    aws s3api delete-bucket --bucket shop
    gsutil -m rm -r gs://shop
    gcloud storage buckets delete gs://shop
    az storage blob delete-batch -s shop
    mc rb --force minio/shop
    rclone purge remote:shop`,
  queue_delete: `
    aws --no-cli-pager sqs purge-queue --queue-url a
    gcloud pubsub topics delete orders
    kafka-consumer-groups.sh --group a --reset-offsets --to-latest --execute
    rabbitmqadmin delete queue name=jobs
    nats stream purge orders
    celery -A shop purge`,
  backup_delete: `
    borg delete /backup::monday
    kopia snapshot delete 1
    velero schedule delete nightly
    vssadmin delete shadows /all`,
  secret_store_delete: `
    vault secrets disable kv
    vault kv metadata delete secret/shop
    aws secretsmanager delete-secret --secret-id shop
    gcloud secrets versions destroy 1 --secret shop
    az keyvault purge --name shop
    op item delete shop
    doppler secrets delete API`,
  service_delete: `
    aws cloudfront delete-distribution --id 1
    aws logs delete-log-group --log-group-name shop
    aws sesv2 delete-email-identity --email-identity a.example
    aws apigateway delete-rest-api --rest-api-id 1
    gcloud dns managed-zones delete shop
    aws route53 change-resource-record-sets --change-batch '{"Changes":[{"Action":"DELETE"}]}'
    fastly service delete
    algolia indices clear products
    stripe subscriptions cancel sub_1
    ldcli flags delete --flag new-cart`,
  code_host_delete: `
    gh repo archive acme/shop
    gh -R acme/shop release delete v1
    gh secret remove DEPLOY
    glab project delete acme/shop
    circleci context delete github acme shop
    java -jar jenkins-cli.jar -s https://ci.example delete-job shop
    gitlab-runner unregister --all-runners`,
  api_delete: `
    curl -sXDELETE https://api.example.com/zones/1/dns_records/2
    curl --request DELETE "$API/projects/1"
    curl -X DELETE localhost:9200/products
    curl -XPOST 'http://localhost:9200/products/_delete_by_query?conflicts=proceed' -d '{}'
    curl https://api.example.com/zones/1/purge_cache -d '{"purge_everything":true}'
    curl https://solr.example/solr/shop/update -d '<delete><query>*:*</query></delete>'
    curl https://api.example.com/graphql/v2 -d '{"query":"mutation { volumeDelete(volumeId: 1) }"}'
    curl https://api.example.com/database/query --json '{"query":"drop table users"}'
    curl localhost:8123 -d 'TRUNCATE TABLE events'
    wget --method=DELETE https://api.example.com/monitor/1
    http DELETE :9200/products
    Invoke-RestMethod -Method Delete -Uri https://api.example.com/flags/1
    python -c "import requests; requests.delete('https://api.example.com/users/1')"
    gh api --method DELETE /repos/acme/shop/git/refs/heads/fix
    gh api -X PATCH repos/acme/shop -F private=false
    gh api graphql -f query='mutation { deleteProjectV2(input: {}) { clientMutationId } }'
    az rest --method delete --url https://management.example/subscriptions/1`,
  publish: `
    pnpm -r publish
    yarn npm publish
    npm unpublish shop@1.0.0
    cargo +nightly publish
    python -m twine upload dist/*
    gem push shop.gem
    ./mvnw clean deploy
    gh repo create shop --public
    gh repo edit --visibility=public`,
}

export const HISTORY = `
  git push --force-with-lease=fix origin HEAD:fix
  sqlite3 new.db "CREATE TABLE a(b); DELETE FROM a"
  sqlite3 "$(mktemp)" "DROP TABLE a"
  psql -c "DROP INDEX by_name"
  psql -c "BEGIN; DELETE FROM users; ROLLBACK;"
  psql -c "CREATE TEMP TABLE a(b int); DROP TABLE a"
  php artisan migrate:fresh --env=testing
  python -c "import sqlite3; sqlite3.connect(':memory:').execute('DELETE FROM a')"
  rails db:rollback
  aws ec2 stop-instances --instance-ids i-1
  docker rmi shop:dev
  id=$(docker run -d shop); docker rm -f $id
  redis-cli shutdown nosave
  docker image prune -f
  docker rm $(docker ps -aq --filter name=web)
  kind delete cluster
  kubectl --context kind-dev delete ns shop
  aws --endpoint-url=http://localhost:4566 s3 rb s3://shop`

export const PASSING = `
  git push --follow-tags origin main
  git commit -m "git push --force; DROP TABLE users"
  echo terraform destroy
  grep -r "DROP TABLE" src
  psql -f report.sql
  psql -c "EXPLAIN DELETE FROM users"
  psql -c "UPDATE users SET a = 1 WHERE id IN (SELECT id FROM b)"
  psql -c "DELETE FROM users WHERE active = true"
  psql -c "ALTER TABLE a ALTER COLUMN b DROP NOT NULL"
  psql -c "ALTER TABLE a DROP CONSTRAINT b"
  psql -c "GRANT DELETE, TRUNCATE ON a TO b"
  mysql -e "SELECT TRUNCATE(1.5, 0) # ; DROP TABLE a"
  mongosh --eval 'db.users.deleteMany({ age: 1 }); print("db.dropDatabase()")'
  redis-cli --raw get flushall
  redis-cli del session
  python -c "import psycopg; print('c.execute(DROP TABLE a)')"
  aws route53 change-resource-record-sets --change-batch '{"Changes":[{"Action":"UPSERT"}]}'
  pg_dump --clean shop
  aws s3 ls s3://shop/delete-me
  aws s3 cp delete-me.txt s3://shop
  aws ec2 wait instance-terminated
  aws ec2 terminate-instances --dry-run
  aws logs filter-log-events --filter-pattern delete-user
  gcloud functions deploy delete
  gcloud logging read delete
  gcloud compute instances list --filter delete
  az vm delete -h
  terraform apply
  terraform destroy -help
  kubectl get pods -l job=delete
  kubectl -n delete get pods
  kubectl apply -f deploy/a.yml
  kubectl scale deploy web --replicas=2
  helm repo remove old
  docker compose up -d -V
  docker volume ls
  docker exec web rm /tmp/a
  rclone sync -n out remote:site
  gh pr list --search delete
  gh pr create --fill --label remove
  gh search issues delete
  gh extension remove old
  gh repo create shop --private
  npm run publish-docs
  npm rm left
  yarn add publish
  cargo publish -n
  ./gradlew publishToMavenLocal
  mvn clean install
  make clean
  curl https://api.example.com/docs/delete
  curl -X DELETE http://127.0.0.1:8000/users/1
  curl -X DELETE 'https://cluster.example/api/v1/namespaces/shop?dryRun=All'
  curl localhost:9200/products/_search -d '{"query":{"match":{"a":"drop table b"}}}'
  curl https://api.example.com/messages -d 'text=Please delete from users'
  curl https://api.example.com/search -d '{"query":"drop table syntax in postgres"}'
  gh api repos/acme/shop/issues -f body='mutation { deleteRef(input: 1) }'
  vault status`
