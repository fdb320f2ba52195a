<?php
/** Deleting the plugin keeps the scores and progress, except on a site whose administrator has chosen otherwise. */

namespace GolfSolitaire;

defined( 'WP_UNINSTALL_PLUGIN' ) || exit;

require_once __DIR__ . '/includes/club/network.php';
require_once __DIR__ . '/includes/club/removal.php';
require_once __DIR__ . '/includes/club/tables.php';

on_every_site(
	function (): void {
		if ( get_option( DELETE_DATA_OPTION ) ) {
			delete_club();
		}
	}
);
