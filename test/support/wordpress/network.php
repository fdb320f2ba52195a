<?php
// Run in the test site's folder: adds the tables of a network, with the plugin active on all of it.
define( 'WP_INSTALLING_NETWORK', true );
require 'wp-load.php';
require ABSPATH . 'wp-admin/includes/upgrade.php';

foreach ( $wpdb->tables( 'ms_global' ) as $table => $prefixed ) {
	$wpdb->$table = $prefixed;
}
install_network();
populate_network( 1, 'example.com', 'admin@example.com', 'Clubs' );
$wpdb->delete( $wpdb->sitemeta, array( 'meta_key' => 'active_sitewide_plugins' ) );
$wpdb->insert(
	$wpdb->sitemeta,
	array(
		'site_id'    => 1,
		'meta_key'   => 'active_sitewide_plugins',
		'meta_value' => serialize( array( 'golf-solitaire/golf-solitaire.php' => 1 ) ),
	)
);
