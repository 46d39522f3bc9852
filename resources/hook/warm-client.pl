# Posts the event on stdin to the warm guard and prints its reply. Without a reply it prints `<` and the event, so that
# the launcher can start a guard on it.
#   perl warm-client.pl FOLDER SECONDS 'SOCKET=BYTES…' 'VARIABLE…' PID AGENT EVENT
# Perl starts sooner than curl only while it loads no module, so there is no `use` here.
my ($folder, $seconds, $lanes, $variables, @fields) = @ARGV;
my ($AF_UNIX, $SOCK_STREAM) = (1, 1);
my ($NO_REPLY, $NOT_CONNECTED) = (1, 7);

undef $/;
my $event = <STDIN> // '';
# A shell would drop null bytes, and so mend input that must be refused.
$event =~ tr/\0/\1/;

sub give_back {
  alarm 0;
  print STDOUT '<', $event;
  exit shift;
}
$SIG{ALRM} = $SIG{PIPE} = sub { give_back $NO_REPLY };
alarm $seconds;

my ($name) = map { /(.+)=(\d+)/ && length $event <= $2 ? $1 : () } split ' ', $lanes;
give_back $NOT_CONNECTED unless $name;
# A struct sockaddr_un. On macOS and the BSDs it starts with a length byte.
my $address = pack($^O eq 'linux' ? 'Sa108' : 'xCa104', $AF_UNIX, "$folder/$name");
socket(my $guard, $AF_UNIX, $SOCK_STREAM, 0) or give_back $NOT_CONNECTED;
connect($guard, $address) or give_back $NOT_CONNECTED;

push @fields, map { exists $ENV{$_} ? "=$ENV{$_}" : '' } split ' ', $variables;
my $request = join "\0", @fields, $event;
select $guard;
$| = 1;
print "POST / HTTP/1.0\r\nContent-Length: " . length($request) . "\r\n\r\n" . $request;

my ($length, $reply) = (<$guard> // '') =~ m{^HTTP/1.. 200 .*?Content-Length: (\d+).*?\r\n\r\n(.*)}s;
alarm 0;
give_back $NO_REPLY unless $length && $length == length $reply;
print STDOUT $reply;
