// Loaded before the club's server, so that a test can set its clock by a message.
let now = new Date(process.env.CLUB_NOW).getTime();
Date.now = () => now;
process.on('message', (time) => {
  now = new Date(time).getTime();
  process.send('set');
});
process.on('disconnect', () => process.exit());
// A server that could not start must still end.
process.channel.unref();
