<?php
/** Deleting the plugin deletes all that it stored. Deactivating it deletes nothing. */

namespace GolfSolitaire;

defined( 'WP_UNINSTALL_PLUGIN' ) || exit;

require_once __DIR__ . '/includes/club/limits.php';
require_once __DIR__ . '/includes/club/network.php';
require_once __DIR__ . '/includes/club/progress.php';
require_once __DIR__ . '/includes/club/table.php';

function clean_site(): void {
	global $wpdb;
	$wpdb->query( 'DROP TABLE IF EXISTS ' . scores_table() );
	delete_metadata( 'user', 0, progress_key(), '', true );
	delete_option( TABLE_OPTION );
	delete_option( PROGRESS_OPTION );
	$rates = $wpdb->esc_like( '_transient_' ) . '%' . $wpdb->esc_like( RATE_TRANSIENT ) . '%';
	$wpdb->query( $wpdb->prepare( "DELETE FROM $wpdb->options WHERE option_name LIKE %s", $rates ) );
}

on_every_site( __NAMESPACE__ . '\clean_site' );
