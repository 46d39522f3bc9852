# Posts stdin to the warm guard and prints its reply: perl warm-client.pl SOCKET SECONDS
# Perl starts sooner than curl only while it loads no module, so there is no `use` here.
my ($path, $seconds) = @ARGV;
my ($AF_UNIX, $SOCK_STREAM) = (1, 1);
my $NOT_CONNECTED = 7;

alarm $seconds;
undef $/;
my $request = <STDIN>;

# A struct sockaddr_un. On macOS and the BSDs it starts with a length byte.
my $address = pack($^O eq 'linux' ? 'Sa108' : 'xCa104', $AF_UNIX, $path);
socket(my $guard, $AF_UNIX, $SOCK_STREAM, 0) or exit $NOT_CONNECTED;
connect($guard, $address) or exit $NOT_CONNECTED;

select $guard;
$| = 1;
print "POST / HTTP/1.0\r\nContent-Length: ", length($request), "\r\n\r\n", $request;

my ($length, $reply) = <$guard> =~ m{^HTTP/1.. 200 .*?Content-Length: (\d+).*?\r\n\r\n(.*)}s or exit 1;
exit 1 if $length != length $reply;
print STDOUT $reply;
