<?php
/** Deletes all that the club has stored on a site. Nothing does this unless an administrator asks. */

namespace GolfSolitaire;

defined( 'ABSPATH' ) || exit;

/** Set if an administrator wants the data deleted along with the plugin. */
const DELETE_DATA_OPTION = 'golf_solitaire_delete_data';

/** Each site of a network had its own. */
function version_1_progress_key(): string {
	return $GLOBALS['wpdb']->get_blog_prefix() . PROGRESS_OPTION;
}

function delete_club(): void {
	global $wpdb;
	// The last is the table of version 1.
	foreach ( array( ...array_keys( TABLES ), 'scores' ) as $name ) {
		$wpdb->query( 'DROP TABLE IF EXISTS ' . table( $name ) );
	}
	delete_metadata( 'user', 0, version_1_progress_key(), '', true );
	foreach ( array( SCORES_OPTION, PROGRESS_OPTION, SCHEMA_OPTION, DELETE_DATA_OPTION ) as $option ) {
		delete_option( $option );
	}
	$transients = $wpdb->esc_like( '_transient_' ) . '%' . $wpdb->esc_like( 'golf_solitaire_' ) . '%';
	$wpdb->query( $wpdb->prepare( "DELETE FROM $wpdb->options WHERE option_name LIKE %s", $transients ) );
}

/** WordPress drops only its own tables when a site of a network is deleted. */
function delete_club_of_site( \WP_Site $site ): void {
	switch_to_blog( $site->id );
	delete_club();
	restore_current_blog();
}
