<?php
/** The sites of a network share their users and the plugin's files, but each has a club of its own. */

namespace GolfSolitaire;

defined( 'ABSPATH' ) || exit;

function on_every_site( callable $work ): void {
	if ( ! is_multisite() ) {
		$work();
		return;
	}
	foreach ( get_sites( 'fields=ids&number=0' ) as $site_id ) {
		switch_to_blog( $site_id );
		$work();
		restore_current_blog();
	}
}
