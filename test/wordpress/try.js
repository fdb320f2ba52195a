// Starts an empty WordPress to try the plugin in by hand. Stopping it deletes the site.
import { startWordPress } from '../support/wordpress/server.js';

const { origin } = await startWordPress();
console.log(`WordPress is at ${origin}/wp-admin/ until you press Ctrl+C.`);
console.log('Sign in as admin, editor, author, ann or bob. Each password is the same as the name.');
