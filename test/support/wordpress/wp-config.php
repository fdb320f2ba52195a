<?php
// The test site's configuration. server.js sets the TEST_ variables.
define( 'DB_NAME', 'wordpress' );
define( 'DB_USER', 'root' );
define( 'DB_PASSWORD', '' );
define( 'DB_HOST', 'localhost:' . getenv( 'TEST_SOCKET' ) );
define( 'DB_CHARSET', 'utf8mb4' );
$table_prefix = 'wp_';

// Without these, people who sign in at once each make their own, and sign each other out.
foreach ( array( 'AUTH', 'SECURE_AUTH', 'LOGGED_IN', 'NONCE' ) as $scheme ) {
	define( "{$scheme}_KEY", "test $scheme key" );
	define( "{$scheme}_SALT", "test $scheme salt" );
}

define( 'WP_HOME', getenv( 'TEST_ORIGIN' ) );
define( 'WP_SITEURL', WP_HOME );
define( 'FS_METHOD', 'direct' );
// A block theme makes every request a third slower. The tests that need one switch to it.
define( 'WP_DEFAULT_THEME', 'twentytwentyone' );

define( 'WP_DEBUG', true );
define( 'WP_DEBUG_DISPLAY', false );
define( 'WP_DEBUG_LOG', getenv( 'TEST_LOG' ) );

define( 'DISABLE_WP_CRON', true );
// No outside requests, and none to itself either: PHP's own server has few workers.
$GLOBALS['wp_filter']['pre_http_request'][10][] = array(
	'function'      => fn() => new WP_Error( 'offline', 'The test site makes no requests.' ),
	'accepted_args' => 0,
);

// It is read afresh each time, where PHP would cache a file of code.
$GLOBALS['wp_filter']['muplugins_loaded'][10][] = array(
	'function'      => fn() => is_file( __DIR__ . '/hook.txt' ) && eval( file_get_contents( __DIR__ . '/hook.txt' ) ),
	'accepted_args' => 0,
);

if ( getenv( 'TEST_NETWORK' ) ) {
	define( 'MULTISITE', true );
	define( 'SUBDOMAIN_INSTALL', false );
	define( 'DOMAIN_CURRENT_SITE', 'example.com' );
	define( 'PATH_CURRENT_SITE', '/' );
	$_SERVER['HTTP_HOST']   = DOMAIN_CURRENT_SITE;
	$_SERVER['REQUEST_URI'] = '/';
}

require __DIR__ . '/clock.php';

defined( 'ABSPATH' ) || define( 'ABSPATH', __DIR__ . '/' );
require_once ABSPATH . 'wp-settings.php';
